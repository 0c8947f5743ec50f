import { existsSync } from "node:fs";
import { unreadable } from "../read/unreadable.ts";
import { headOf } from "../sources/source.ts";

/** Throws if `path` exists and is no earlier output of ours: the user may have given a transcript as the target. */
export function refuseToReplace(path: string, ownStart: RegExp, ownKind: string): void {
  const start = existsSync(path) ? headOf(path, 100).toString() : "";
  if (start && !ownStart.test(start))
    throw unreadable(path, `it exists and is not ${ownKind}, so it was left alone. Name another file to write.`);
}
