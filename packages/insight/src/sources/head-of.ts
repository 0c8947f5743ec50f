import { closeSync, openSync, readSync, statSync } from "node:fs";

/** A file's first bytes. Nothing of a pipe, which could not be read again. */
export function headOf(path: string, length: number): Buffer {
  if (!statSync(path).isFile()) return Buffer.alloc(0);
  const file = openSync(path, "r");
  try {
    const head = Buffer.alloc(length);
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}
