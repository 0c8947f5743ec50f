import { Readable } from "node:stream";
import zlib from "node:zlib";
import { isContextClawError } from "@contextclaw/core";
import type { RecordedMessage, Session } from "../session.ts";
import { Databases } from "../sources/databases.ts";
import { type FindOptions, findSources } from "../sources/find-sources.ts";
import { headOf, type Source, type Warn } from "../sources/source.ts";
import { CallClaims, type Owners } from "./call-claims.ts";
import { chunksOfFile, decode, isGzip } from "./decode.ts";
import { tryParse } from "./fields.ts";
import { JsonSplitter, type Skim } from "./json-splitter.ts";
import { TranscriptReader } from "./transcript-reader.ts";
import { causeOf, NoTranscript, unreadable } from "./unreadable.ts";

/** Messages are offered to `abridge` once this much has been read after them. The newest stay whole for the replay. */
const LARGE_BYTES = 128 * 1024 * 1024;

/** The usual `mostMessages`. */
export const MOST_MESSAGES = 20_000;

export interface SourceReading extends Pick<ReadOptions, "abridge" | "mostMessages" | "neededSince" | "skim"> {
  databases: Databases;
  warn: Warn;
  onBytes(count: number): void;
}

async function* bytesOf(source: Source, { databases, onBytes }: SourceReading): AsyncGenerator<Buffer> {
  const stream =
    source.kind === "file"
      ? chunksOfFile(source.path)
      : source.kind === "stdin"
        ? process.stdin
        : Readable.from(databases.open(source.path).archive?.(source) ?? []);
  for await (const chunk of stream) {
    onBytes(chunk.length);
    yield chunk;
  }
}

/** Feeds the reader, and yields the size of each step. */
async function* feed(reader: TranscriptReader, source: Source, reading: SourceReading): AsyncGenerator<number> {
  if (source.kind === "database") {
    for (const { seq, json, file } of reading.databases.open(source.path).events(source)) {
      const value = tryParse(json);
      if (value !== undefined) reader.value(value);
      else if (file) reader.brokenFile(file);
      else reader.broken(seq);
      yield json.length;
    }
    return;
  }
  const splitter = new JsonSplitter(reader, reading.skim);
  for await (const chunk of decode(bytesOf(source, reading), source)) {
    reader.noteHead(chunk);
    splitter.write(chunk);
    yield chunk.length;
  }
  splitter.end();
}

/** One source's sessions, with the calls that other sources repeat. */
export async function* readSource(source: Source, reading: SourceReading): AsyncGenerator<Session> {
  const { abridge, mostMessages = Number.POSITIVE_INFINITY } = reading;
  const whole: { message: RecordedMessage; at: number }[] = [];
  let size = 0;
  let held = 0;
  const onMessage = (message: RecordedMessage) => {
    held++;
    if (abridge) whole.push({ message, at: size });
  };
  const reader = new TranscriptReader(source, onMessage, reading.neededSince);
  for await (const step of feed(reader, source, reading)) {
    size += step;
    if (held > mostMessages) reader.cut();
    for (const session of reader.take()) {
      size = held = whole.length = 0;
      yield session;
    }
    const recent = whole.findIndex(({ at }) => size - at < LARGE_BYTES);
    for (const { message } of whole.splice(0, Math.max(0, recent))) abridge?.(message);
  }
  yield* reader.finish(reading.warn);
}

export interface ReadOptions {
  onWarning?: Warn;
  /** In bytes of the sources. */
  onProgress?: (done: number, total: number) => void;
  /** Called on the messages of a very large transcript. It may shorten them in place, to bound memory. */
  abridge?: (message: RecordedMessage) => void;
  /** A transcript with more messages comes in parts, to bound memory. */
  mostMessages?: number;
  /** Epoch ms. History that a compaction or a reset ended before then may be left out, to bound memory. */
  neededSince?: number;
  /** Leaves parts of lines out, to save time. */
  skim?: Skim;
  /** Takes the place of `readSource`. */
  read?: typeof readSource;
  /** The source that each call belongs to. Keep it between reads, to read one source again by itself. */
  owners?: Owners;
}

function isSubAgentFile({ kind, path }: Source): boolean {
  if (kind !== "file") return false;
  try {
    const head = headOf(path, 1024);
    const text = isGzip(head) ? zlib.gunzipSync(head, { finishFlush: zlib.constants.Z_SYNC_FLUSH }) : head;
    return /"isSidechain":\s*true/.test(text.toString("latin1"));
  } catch {
    // The error is reported when the source is read.
    return false;
  }
}

/**
 * A call counts where it is first seen. So originals go before their later copies, and a Claude Code sub-agent's
 * own file before its parent's, which shows only some of its calls, and those before their output was counted.
 * The proxy's record goes before its client's, because the engine's journal belongs to it.
 */
export function inReadingOrder(sources: readonly Source[]): Source[] {
  const first = new Set(
    sources.length > 1 ? sources.filter((source) => source.agent === "proxy" || isSubAgentFile(source)) : [],
  );
  return sources.toSorted((a, b) => Number(first.has(b)) - Number(first.has(a)) || a.modifiedAt - b.modifiedAt);
}

/** Reads one source at a time, and never writes. Each call is counted once, however many sources repeat it. */
export async function* readSessions(sources: readonly Source[], options: ReadOptions = {}): AsyncGenerator<Session> {
  const { onWarning: warn = () => {}, onProgress, owners, read: readOne = readSource } = options;
  const total = sources.reduce((sum, source) => sum + source.bytes, 0);
  const databases = new Databases();
  const claims = new CallClaims(owners);
  let done = 0;
  try {
    for (const source of inReadingOrder(sources)) {
      let read = 0;
      const onBytes = (count: number) => {
        read += count;
        onProgress?.(done + read, total);
      };
      try {
        for await (const session of readOne(source, { ...options, databases, warn, onBytes }))
          if (claims.claim(session)) yield session;
      } catch (cause) {
        const error = isContextClawError(cause) ? cause : unreadable(source.path, causeOf(cause), cause);
        if (source.named) throw error;
        if (!(error instanceof NoTranscript)) warn(error.message);
      }
      done += source.bytes;
      onProgress?.(done, total);
    }
  } finally {
    databases.close();
  }
}

/** The sessions in files, folders and stdin ("-"), or with no paths, all on this machine. */
export async function* readTranscripts(
  paths: readonly string[],
  options: ReadOptions & FindOptions = {},
): AsyncGenerator<Session> {
  yield* readSessions(findSources(paths, options), options);
}
