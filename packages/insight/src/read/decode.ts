import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { pipeline, type Transform } from "node:stream";
import { setImmediate } from "node:timers/promises";
import zlib from "node:zlib";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Source } from "../sources/source.ts";
import { causeOf, unparsable, unreadable } from "./unreadable.ts";

/** A chunk may be overwritten once the next is asked for. */
type Chunks = AsyncIterable<Buffer>;

const CHUNK_BYTES = 256 * 1024;
export const SQLITE_MAGIC = "SQLite format 3\0";

export const isGzip = (head: Buffer): boolean => head[0] === 0x1f && head[1] === 0x8b;
const isZstd = (head: Buffer): boolean => head.length >= 4 && head.readUInt32LE() === 0xfd2fb528;

export function requireZstd(path: string): void {
  if (typeof zlib.createZstdDecompress !== "function")
    throw unreadable(path, `reading zstd needs Node 22.15 or newer, and this is Node ${process.versions.node}`);
}

/** A stream takes four times as long, as it makes a buffer for each chunk and fills it on another thread. */
export async function* chunksOfFile(path: string): AsyncGenerator<Buffer> {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      yield buffer.subarray(0, length);
      // A server goes on answering meanwhile.
      await setImmediate();
    }
  } finally {
    closeSync(file);
  }
}

async function* copied(chunks: Chunks): Chunks {
  for await (const chunk of chunks) yield Buffer.from(chunk);
}

/** The first bytes, and the whole stream still to be read. */
async function peek(chunks: Chunks): Promise<[Buffer, Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head: Buffer = Buffer.alloc(0);
  while (head.length < SQLITE_MAGIC.length) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole() {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, whole()];
}

function decompressorFor(head: Buffer, path: string): Transform | undefined {
  // A file that is cut short gives what it has, and its last line then gets the warning.
  if (isGzip(head)) return zlib.createGunzip({ chunkSize: CHUNK_BYTES, finishFlush: zlib.constants.Z_SYNC_FLUSH });
  if (!isZstd(head)) return undefined;
  requireZstd(path);
  return zlib.createZstdDecompress({ chunkSize: CHUNK_BYTES });
}

/** For UTF-8, or the UTF-16 that Windows programs write behind a byte-order mark. */
const decoderFor = (head: Buffer, fatal = false) => new TextDecoder(getBOMEncoding(head) ?? "utf-8", { fatal });

/** Throws the cause if the file cannot be read, or holds no JSON. */
export function readJsonFile(path: string, hint = ""): unknown {
  try {
    const bytes = readFileSync(path);
    return JSON.parse(decoderFor(bytes, true).decode(bytes));
  } catch (cause) {
    throw unreadable(path, `cannot be read as JSON: ${causeOf(cause)}${hint && `. ${hint}`}`, cause);
  }
}

/** Plain UTF-8, from bytes that may be gzip, zstd or UTF-16. */
export async function* decode(raw: Chunks, source: Source): AsyncGenerator<Buffer> {
  const { path } = source;
  let [head, chunks] = await peek(raw);
  const decompressor = decompressorFor(head, path);
  // Errors reach the reader through the decompressor.
  if (decompressor) [head, chunks] = await peek(pipeline(copied(chunks), decompressor, () => {}));
  if (decompressor && head.length === 0) throw unparsable(source, head, "its compressed data is empty or cut short");
  const decoder = decoderFor(head);
  for await (const chunk of chunks) {
    if (chunk === head && head.toString("latin1", 0, SQLITE_MAGIC.length) === SQLITE_MAGIC)
      throw unreadable(path, "a SQLite database can be read only as a plain file, not compressed or piped");
    const text = decoder.encoding === "utf-8" ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
    if (chunk === head && text.subarray(0, 64).includes(0))
      throw unparsable(source, head, "it is a binary file, or UTF-16 without a byte-order mark");
    yield text;
  }
}
