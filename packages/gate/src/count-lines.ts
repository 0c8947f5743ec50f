import { constants } from "node:fs";
import { open } from "node:fs/promises";

const CHUNK_BYTES = 256 * 1024;
/** The gate runs before every read, so it looks no further into a file than this. */
const MOST_BYTES = 16 * 1024 * 1024;
const NEWLINE = 0x0a;

export interface LineCount {
  lines: number;
  /** The file goes on beyond what was counted. */
  partial: boolean;
}

/** A PDF can start with pages of plain text, and is read by page rather than by line. */
const looksBinary = (start: Buffer): boolean => start.includes(0) || start.toString("latin1", 0, 5) === "%PDF-";

function newlinesIn(chunk: Buffer): number {
  let count = 0;
  for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) count += 1;
  return count;
}

/** The lines of a text file. Undefined for a binary, missing or unreadable file, and for what is no regular file. */
export async function countLines(path: string): Promise<LineCount | undefined> {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch(() => undefined);
  try {
    const stats = await file?.stat();
    if (!file || !stats?.isFile()) return undefined;
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let [newlines, position, unfinished] = [0, 0, false];
    while (position < Math.min(stats.size, MOST_BYTES)) {
      const chunk = buffer.subarray(0, (await file.read(buffer, 0, CHUNK_BYTES, position)).bytesRead);
      if (chunk.length === 0) break;
      if (position === 0 && looksBinary(chunk)) return undefined;
      newlines += newlinesIn(chunk);
      unfinished = chunk.at(-1) !== NEWLINE;
      position += chunk.length;
    }
    return { lines: newlines + Number(unfinished), partial: stats.size > MOST_BYTES };
  } finally {
    await file?.close();
  }
}
