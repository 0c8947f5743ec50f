/** The one proxy of all enabled agents, as a process in the background. */
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, renameSync, statSync } from "node:fs";
import { readSettings, userSettingsFile } from "@contextclaw/adapters/agent-run";
import { startProxy } from "@contextclaw/proxy";
import type { Json } from "@contextclaw/wire";
import { ownCommand } from "../agents/own-command.ts";
import { logLine } from "../print/output.ts";
import { enabledFolder, logFile, recordFile, starterFile, upstreamName, WAKE_PATH, type WakeAnswer } from "./places.ts";
import { readRecord, upstreamsIn } from "./record.ts";
import { whoHas } from "./wake-proxy.ts";

const IDLE_MS = 8 * 3_600_000;
const CHECK_MS = 60_000;
const LOG_BYTES = 1_000_000;

function log(line: string): void {
  try {
    appendFileSync(logFile(), `${new Date().toLocaleDateString("sv")} ${logLine(line)}`, { mode: 0o600 });
    if (statSync(logFile()).size > LOG_BYTES) renameSync(logFile(), `${logFile()}.old`);
  } catch {
    // A full disk must not stop the agent's request.
  }
}

/** The program's file names each of its chunks by a hash, so it differs with every build. */
function stampOf(program: string): string {
  const hash = createHash("sha256");
  for (const file of [program, starterFile(), recordFile(), userSettingsFile()])
    hash.update(existsSync(file) ? readFileSync(file) : "");
  return hash.digest("hex");
}

/** Resolves when it has been replaced, stopped or left unused, and the requests that were under way are answered. */
export async function serveEnabledAgents(onListening: () => void): Promise<void> {
  const [program = ""] = ownCommand().args;
  const stamp = stampOf(program);
  const [record, settings] = [readRecord(), readSettings(log)];
  const upstreams = Object.fromEntries(upstreamsIn(record).map(([agent, upstream]) => [upstreamName(agent), upstream]));
  let usedAt = Date.now();
  let end = (_drained: Promise<void>) => {};
  const ended = new Promise<void>((resolve) => (end = resolve));

  function stop(why: string): void {
    log(`Stopping: ${why}`);
    end(proxy.drain());
  }

  function wake({ retire }: Json): WakeAnswer {
    usedAt = Date.now();
    const isCurrent = stampOf(program) === stamp;
    if (retire && !isCurrent) stop("its program or its set-up has changed");
    return { folder: enabledFolder(), isCurrent };
  }

  // Only now that this one is loaded, so that the port is without a listener for as short a time as can be.
  if ((await whoHas(record.port, true)) === "current") return;
  const proxy = await startProxy({
    port: record.port,
    upstreams,
    settings,
    httpOnly: true,
    answers: { [WAKE_PATH]: wake },
    log(line) {
      usedAt = Date.now();
      log(line);
    },
  });
  log(`Listening on ${proxy.url} as process ${process.pid}`);
  onListening();
  process.once("SIGTERM", () => stop("it was asked to"));
  process.on("uncaughtExceptionMonitor", (error) => log(`Crashed: ${error.stack}`));
  const checks = setInterval(() => {
    if (Date.now() - usedAt > IDLE_MS || !existsSync(recordFile())) stop("nothing uses it");
  }, CHECK_MS);
  await ended;
  clearInterval(checks);
  await proxy.close();
}
