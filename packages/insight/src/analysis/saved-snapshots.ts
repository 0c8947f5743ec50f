/** The snapshots that were saved without a name. */

import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { contextClawHome } from "@contextclaw/store";
import { causeOf, unreadable } from "../read/unreadable.ts";

/** In UTC, so that the names sort by time whatever the clock does in autumn. */
const DATED = /^\d{4}-\d\d-\d\dT[\d.-]+Z\.json$/;

export const snapshotFolder = (): string => join(contextClawHome(), "snapshots");

/** Makes the folder, for its owner alone. */
export function newSnapshotPath(takenAt: string): string {
  const folder = snapshotFolder();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw unreadable(folder, `cannot be made: ${causeOf(cause)}`, cause);
  }
  return join(folder, `${takenAt.replaceAll(":", "-")}.json`);
}

/** Their paths, newest first. */
export function savedSnapshots(): string[] {
  const folder = snapshotFolder();
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => DATED.test(name)) : [];
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}
