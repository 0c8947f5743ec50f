import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";

const STEP_BYTES = 64 * 1024;

/** The lines that lie whole within a file's last `mostBytes`, the last one first. */
export function* linesFromEnd(path: string, mostBytes: number): Generator<Buffer> {
  // Opening a named pipe would otherwise wait for a writer.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const { size } = fstatSync(file);
    const tail = Buffer.allocUnsafe(Math.min(size, mostBytes));
    const offset = size - tail.length;
    let lineEnd = tail.length;
    for (let end = tail.length; end > 0; end -= STEP_BYTES) {
      const start = Math.max(0, end - STEP_BYTES);
      const chunk = tail.subarray(start, end);
      // The file was cut short meanwhile.
      if (readSync(file, chunk, 0, chunk.length, offset + start) < chunk.length) return;
      for (let at = chunk.lastIndexOf(10); at !== -1; at = chunk.subarray(0, at).lastIndexOf(10)) {
        yield tail.subarray(start + at + 1, lineEnd);
        lineEnd = start + at;
      }
    }
    if (offset === 0) yield tail.subarray(0, lineEnd);
  } finally {
    closeSync(file);
  }
}
