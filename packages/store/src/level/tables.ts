import { statSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { disorderedBlocks } from "./disordered-blocks.ts";
import { corruption } from "./level-error.ts";

const UNKNOWN_COMPRESSION = 0xff;
/** After a folder was copied, every table may look changed, and a request is waiting. */
const MOST_BEFORE_OPENING = 8;

const isTable = (name: string) => name.endsWith(".ldb");
const bytesOf = (folder: string, name: string) => readFile(join(folder, name)).catch(() => Buffer.alloc(0));

/** Each of the named tables that is out of order. One that has been merged away meanwhile is not. */
async function* disordered(folder: string, names: string[], alsoUnreadable = false) {
  for (const name of names) {
    const bytes = await bytesOf(folder, name);
    const offsets = disorderedBlocks(bytes, alsoUnreadable);
    if (offsets.length > 0) yield { name, bytes, offsets };
  }
}

async function assertOrdered(folder: string, names: string[], alsoUnreadable = false): Promise<void> {
  for await (const { name } of disordered(folder, names, alsoUnreadable))
    throw corruption(folder, `${name} has a damaged block`);
}

export const verifyAllTables = async (folder: string): Promise<void> =>
  assertOrdered(folder, (await readdir(folder)).filter(isTable), true);

const varintOf = (value: number): number[] =>
  value < 0x80 ? [value] : [(value % 0x80) + 0x80, ...varintOf(Math.floor(value / 0x80))];

/**
 * LevelDB never touches a table once the manifest lists it, so a listed one that is newer than the manifest is suspect.
 * The others are what a close has left of an unfinished merge: they are large, and are never read.
 */
export async function verifyChangedTables(folder: string): Promise<void> {
  const names = await readdir(folder);
  const statOf = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false }) ?? { mtimeMs: 0, size: 0 };
  const manifests = names.filter((name) => name.startsWith("MANIFEST-"));
  const listedAt = Math.max(...manifests.map((name) => statOf(name).mtimeMs));
  const newer = names.filter((name) => isTable(name) && statOf(name).mtimeMs > listedAt);
  if (newer.length === 0) return;
  const listing = Buffer.concat(await Promise.all(manifests.map((name) => bytesOf(folder, name))));
  // A manifest gives each table's number and then its size.
  const isListed = (name: string) =>
    listing.includes(Buffer.from([Number.parseInt(name, 10) || 0, statOf(name).size].flatMap(varintOf)));
  await assertOrdered(folder, newer.filter(isListed).slice(-MOST_BEFORE_OPENING));
}

/** Turns them into blocks that LevelDB knows to be unreadable, and that its repair leaves out. */
export async function disableDisorderedBlocks(folder: string): Promise<void> {
  for await (const { name, bytes, offsets } of disordered(folder, (await readdir(folder)).filter(isTable))) {
    for (const offset of offsets) bytes[offset] = UNKNOWN_COMPRESSION;
    await writeFile(join(folder, name), bytes);
  }
}
