import { setTimeout as sleep } from "node:timers/promises";
import type { Level } from "level";
import { END_OF_PREFIX } from "../backend.ts";

const LOADED = Symbol.for("contextclaw.level");
const shared = globalThis as { [LOADED]?: typeof Level };

/** Once per process: OpenClaw refuses an `import()` from a timer that has outlived its turn, as the collector's does. */
export async function loadLevel(): Promise<typeof Level> {
  shared[LOADED] ??= (await import("level")).Level;
  return shared[LOADED];
}

/** `level` leaves out of its types what only Node has. */
export type Database = Level<string, Buffer> & {
  compactRange(start: string, end: string): Promise<void>;
  getProperty(name: string): string;
};

const MAX_YOUNG_TABLES = 12;
const COMPACTION_WAIT_MS = 500;
const POLL_MS = 5;

/** Waits briefly for a merge. Each open adds a table and a close aborts merging, so short runs would pile tables up. */
export async function letCompactionFinish(db: Database): Promise<void> {
  const youngTables = () => Number(db.getProperty("leveldb.num-files-at-level0"));
  const deadline = performance.now() + COMPACTION_WAIT_MS;
  while (youngTables() >= MAX_YOUNG_TABLES && performance.now() < deadline) await sleep(POLL_MS);
}

/**
 * Compaction leaves a table alone if nothing newer lies above it, even one that holds both a value and its deletion.
 * So after the first pass has flushed the log, two markers that span the range are pushed down through it.
 */
export async function rewriteTables(db: Database, prefix: string): Promise<void> {
  const markers = [`${prefix} `, `${prefix}~`];
  await db.compactRange(END_OF_PREFIX, END_OF_PREFIX);
  await db.batch(markers.map((key) => ({ type: "put", key, value: Buffer.alloc(0) })));
  await db.compactRange(prefix, prefix + END_OF_PREFIX);
  await db.batch(markers.map((key) => ({ type: "del", key })));
}
