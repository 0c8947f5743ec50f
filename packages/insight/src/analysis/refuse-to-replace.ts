import { existsSync, statSync } from "node:fs";
import { unreadable } from "../read/unreadable.ts";
import { headOf } from "../sources/source.ts";

/** Throws if `path` exists and is no earlier output of ours: the user may have given a transcript as the target. */
export function refuseToReplace(
  path: string,
  ownStart: RegExp,
  ownKind: string,
  hint = "Name another file to write.",
): void {
  if (!existsSync(path)) return;
  if (statSync(path).isDirectory()) throw unreadable(path, `it is a folder. ${hint}`);
  const start = headOf(path, 100).toString();
  if (start && !ownStart.test(start))
    throw unreadable(path, `it exists and is not ${ownKind}, so it was left alone. ${hint}`);
}
