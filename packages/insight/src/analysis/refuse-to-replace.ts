import { existsSync } from "node:fs";
import { unreadable } from "../read/unreadable.ts";
import { headOf } from "../sources/head-of.ts";

/** A transcript that stands by mistake where the file to write belongs must survive. */
export function refuseToReplace(path: string, ownStart: RegExp, ownKind: string): void {
  const start = existsSync(path) ? headOf(path, 100).toString() : "";
  if (start && !ownStart.test(start))
    throw unreadable(path, `it exists and is not ${ownKind}, so it was left alone. Name another file to write.`);
}
