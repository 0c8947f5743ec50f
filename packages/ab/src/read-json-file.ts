import { readFileSync } from "node:fs";
import { ContextClawError, messageOf } from "@contextclaw/core";

/** Windows editors and PowerShell write a byte-order mark, or UTF-16. */
function decode(bytes: Buffer): string {
  const mark = bytes.toString("hex", 0, 2);
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

export function readJsonFile(file: string): unknown {
  try {
    return JSON.parse(decode(readFileSync(file)));
  } catch (cause) {
    const missing = (cause as NodeJS.ErrnoException).code === "ENOENT";
    const reason = missing ? "there is no such file" : messageOf(cause);
    throw new ContextClawError("INVALID_INPUT", `Cannot read ${file} as JSON: ${reason}.`, { cause });
  }
}
