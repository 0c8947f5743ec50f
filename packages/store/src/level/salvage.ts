import * as fs from "node:fs";
import { join } from "node:path";
import { END_OF_PREFIX, sizeOf } from "../backend.ts";
import type { Database } from "./database.ts";
import { claimFolder, DAMAGE_NOTE } from "./folder.ts";
import { handleFor } from "./handle.ts";
import { corruption, levelError } from "./level-error.ts";
import { disableDisorderedBlocks, verifyAllTables } from "./table-order.ts";

/** The key of the running total of all other keys and values. */
export const USED = "~used";

export async function verifyFolder(folder: string | undefined): Promise<void> {
  if (!folder) return;
  claimFolder(folder);
  await verifyAllTables(folder);
}

/** Rebuilds the tables if LevelDB cannot read them all, after copying the folder. */
export async function salvageFolder(folder: string | undefined, waitMs: number): Promise<string[]> {
  if (!folder) return [];
  const done: string[] = [];
  try {
    await verifyFolder(folder);
    await handleFor(folder).use(waitMs, (db) => recount(db, folder));
  } catch (error) {
    if (levelError(error, folder).code !== "STORE_CORRUPT") throw error;
    done.push(await rebuild(folder, waitMs));
  }
  const note = join(folder, DAMAGE_NOTE);
  if (fs.existsSync(note)) {
    fs.renameSync(note, `${note}.old`);
    done.push(`Moved the note on the corrupt write log to ${note}.old. What was in the damaged part is lost.`);
  }
  return done;
}

async function rebuild(folder: string, waitMs: number): Promise<string> {
  const { Level } = await import("level");
  const copy = `${folder}.damaged-${Date.now()}`;
  await handleFor(folder).useFiles(waitMs, async () => {
    await fs.promises.mkdir(copy, { mode: 0o700 });
    await fs.promises.cp(folder, copy, { recursive: true, filter: (path) => path !== join(folder, "queue") });
    await disableDisorderedBlocks(folder);
    await (Level as unknown as { repair(location: string): Promise<void> }).repair(folder);
    // It holds tables that are in the copy too, where no purge would reach them.
    await fs.promises.rm(join(folder, "lost"), { recursive: true, force: true });
  });
  await handleFor(folder).use(waitMs, async (db) => {
    // A repair puts all tables on one level, where an old value can hide a newer one until they are merged.
    await db.compactRange("", END_OF_PREFIX);
    await recount(db, folder);
  });
  return `Rebuilt the database from its readable parts. The damaged files are kept in ${copy}; delete it when satisfied.`;
}

async function recount(db: Database, folder: string): Promise<void> {
  let used = 0;
  for await (const [key, value] of db.iterator()) {
    // A damaged filter hides a key from lookups, though not from a scan.
    if (!db.getSync(key)) throw corruption(folder, "a table hides some of its keys");
    if (key !== USED) used += sizeOf(key, value);
  }
  await db.put(USED, Buffer.from(String(used)));
}
