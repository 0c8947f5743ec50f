/** Checks a LevelDB folder's own files, and rebuilds them if they are damaged. */
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { END_OF_PREFIX, sizeOf } from "../backend.ts";
import type { Finding } from "../store.ts";
import type { Database } from "./database.ts";
import { claimFolder, DAMAGE_NOTE } from "./folder.ts";
import { handleFor } from "./handle.ts";
import { corruption, levelError } from "./level-error.ts";
import { disableDisorderedBlocks, verifyAllTables } from "./table-order.ts";

const LOW_DISK_BYTES = 20 * 1024 * 1024;

/** Throws if the folder cannot be written. One that does not exist yet is judged by the folder that would hold it. */
export function inspectFolder(folder: string): Finding[] {
  let existing = folder;
  while (!fs.existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  fs.accessSync(existing, fs.constants.W_OK);

  const findings: Finding[] = [];
  const { bavail, bsize, blocks } = fs.statfsSync(existing);
  if (blocks > 0 && bavail * bsize < LOW_DISK_BYTES)
    findings.push({
      ok: false,
      cause: `The disk of the store at ${folder} is full or nearly so: ${bavail * bsize} bytes are free.`,
      fix: "Free some space, or move the store with `storeDir`.",
    });
  if (fs.existsSync(join(folder, DAMAGE_NOTE)))
    findings.push({
      ok: false,
      cause: `The write log of the store at ${folder} was corrupt, and the changes in its damaged part are lost.`,
      fix: "Run `contextclaw doctor --repair`.",
    });
  return findings;
}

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

const COPY_MARK = ".damaged-";

export async function removeCopies(folder: string | undefined): Promise<void> {
  if (!folder) return;
  const prefix = basename(folder) + COPY_MARK;
  for (const name of await fs.promises.readdir(dirname(folder)))
    if (name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length)))
      await fs.promises.rm(join(dirname(folder), name), { recursive: true, force: true });
}

async function rebuild(folder: string, waitMs: number): Promise<string> {
  const { Level } = await import("level");
  const copy = folder + COPY_MARK + Date.now();
  await handleFor(folder).useFiles(waitMs, async () => {
    await fs.promises.mkdir(copy, { mode: 0o700 });
    await fs.promises.cp(folder, copy, { recursive: true, filter: (path) => path !== join(folder, "queue") });
    await disableDisorderedBlocks(folder);
    await (Level as unknown as { repair(location: string): Promise<void> }).repair(folder);
    // It holds tables that are in the copy too. No purge would reach them here.
    await fs.promises.rm(join(folder, "lost"), { recursive: true, force: true });
  });
  await handleFor(folder).use(waitMs, async (db) => {
    // A repair puts all tables on one level, where an old value can hide a newer one until they are merged.
    await db.compactRange("", END_OF_PREFIX);
    await recount(db, folder);
  });
  return `Rebuilt the database from its readable parts. The damaged files are kept in ${copy}; the next purge or expiry of a session deletes them.`;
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
