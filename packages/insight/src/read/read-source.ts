import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import type { RecordedMessage, Session } from "../session.ts";
import type { Databases } from "../sources/openclaw-database.ts";
import type { Source, Warn } from "../sources/source.ts";
import { CHUNK_BYTES, decode } from "./decode.ts";
import { tryParse } from "./fields.ts";
import { JsonSplitter } from "./json-splitter.ts";
import { TranscriptReader } from "./transcript-reader.ts";

/** From this size on, a transcript's messages are offered to `abridge`. */
const LARGE_BYTES = 32 * 1024 * 1024;

export interface SourceReading {
  databases: Databases;
  warn: Warn;
  onBytes(count: number): void;
  abridge?: (message: RecordedMessage) => void;
  mostMessages?: number;
}

async function* bytesOf(source: Source, { databases, onBytes }: SourceReading): AsyncGenerator<Buffer> {
  const stream =
    source.kind === "file"
      ? createReadStream(source.path, { highWaterMark: CHUNK_BYTES })
      : source.kind === "stdin"
        ? process.stdin
        : Readable.from([databases.open(source.path).archive(source)]);
  for await (const chunk of stream) {
    onBytes(chunk.length);
    yield chunk;
  }
}

/** Feeds the reader, and yields the size of each step. */
async function* feed(reader: TranscriptReader, source: Source, reading: SourceReading): AsyncGenerator<number> {
  if (source.kind === "database") {
    for (const { seq, json } of reading.databases.open(source.path).events(source)) {
      const value = tryParse(json);
      if (value === undefined) reader.broken(seq);
      else reader.value(value);
      yield json.length;
    }
    return;
  }
  const splitter = new JsonSplitter(reader);
  for await (const chunk of decode(bytesOf(source, reading), source.path)) {
    splitter.write(chunk);
    yield chunk.length;
  }
  splitter.end();
}

export async function* readSource(source: Source, reading: SourceReading): AsyncGenerator<Session> {
  const { abridge, mostMessages = Number.POSITIVE_INFINITY } = reading;
  const whole: RecordedMessage[] = [];
  let size = 0;
  let held = 0;
  const reader = new TranscriptReader(source, (message) => {
    held++;
    if (abridge) whole.push(message);
  });
  for await (const step of feed(reader, source, reading)) {
    size += step;
    if (held > mostMessages) reader.cut();
    for (const session of reader.take()) {
      size = held = whole.length = 0;
      yield session;
    }
    // The newest few may still grow.
    if (abridge && size > LARGE_BYTES) for (const message of whole.splice(0, whole.length - 8)) abridge(message);
  }
  yield* reader.finish(reading.warn);
}
