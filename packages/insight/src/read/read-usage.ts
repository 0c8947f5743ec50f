import { EventEmitter, once } from "node:events";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Session } from "../session.ts";
import type { Source } from "../sources/source.ts";
import { inReadingOrder, type ReadOptions, readSessions, type SourceReading } from "./read-sessions.ts";
import { reportOnNext, type SharedFiles, type UsageReport, usageIn } from "./usage-only.ts";

export interface UsageOptions extends Pick<ReadOptions, "onProgress" | "onWarning"> {
  /** How many threads read beside this one. By default, as many as pay. */
  threads?: number;
}

/** The build puts it beside this module's chunk. */
const WORKER = new URL(`./usage-worker${extname(import.meta.url)}`, import.meta.url);
/** A thread takes about as long to start and warm up as to read this much. */
const BYTES_PER_THREAD = 64 * 1024 * 1024;
const MOST_THREADS = 8;

function threadsFor(files: readonly Source[]): number {
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  const threads = Math.min(availableParallelism(), MOST_THREADS, files.length, Math.floor(bytes / BYTES_PER_THREAD));
  return Math.max(0, threads - 1);
}

/** Threads that read the files in this order, ahead of being asked. This one joins in rather than wait. */
function readAhead(files: Source[], threads: number) {
  const workerData: SharedFiles = { files, next: new Int32Array(new SharedArrayBuffer(4)) };
  const reports = new Map<string, UsageReport>();
  const events = new EventEmitter();
  let crash: Error | undefined;
  const workers = Array.from({ length: threads }, () =>
    new Worker(WORKER, { workerData })
      .on("message", (report: UsageReport) => {
        reports.set(report.key, report);
        events.emit("change");
      })
      .on("error", (error: Error) => {
        crash = error;
        events.emit("change");
      }),
  );
  return {
    async reportOn({ key }: Source): Promise<UsageReport | undefined> {
      const isPending = () => !reports.has(key) && !crash;
      while (isPending()) {
        const own = await reportOnNext(workerData);
        if (own) reports.set(own.key, own);
        else if (isPending()) await once(events, "change");
      }
      const report = reports.get(key);
      reports.delete(key);
      return report;
    },
    async stop(): Promise<Error | undefined> {
      await Promise.all(workers.map((worker) => worker.terminate()));
      return crash;
    },
  };
}

/** As `readSessions`, but the sessions hold only their calls, without text. Much of that is read on several cores. */
export async function* readUsage(sources: readonly Source[], options: UsageOptions = {}): AsyncGenerator<Session> {
  // A pipe has no size, and could not be read a second time.
  const isShared = ({ kind, bytes }: Source) => kind === "file" && bytes > 0;
  const files = inReadingOrder(sources).filter(isShared);
  const threads = options.threads ?? threadsFor(files);
  const ahead = readAhead(files, threads);
  async function* read(source: Source, reading: SourceReading): AsyncGenerator<Session> {
    const report = threads > 0 && isShared(source) ? await ahead.reportOn(source) : undefined;
    // An error loses its class between threads, so a file that failed is read again here.
    if (!report?.sessions) return yield* usageIn(source, reading);
    for (const warning of report.warnings) reading.warn(warning);
    yield* report.sessions;
  }
  try {
    yield* readSessions(sources, { ...options, read });
  } finally {
    const crash = await ahead.stop();
    if (crash) options.onWarning?.(`a reading thread failed, so its files were read without it: ${crash.message}`);
  }
}
