/**
 * LevelDB does not verify a table's blocks when it merges them, and aborts the whole process if their keys are out of
 * order. It survives any other damage. So this reads just enough of the table format to find such blocks first.
 */
import { statSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { uncompress } from "snappyjs";
import { corruption } from "./level-error.ts";

const FOOTER_BYTES = 48;
/** A key ends in its sequence number, by which equal keys descend. */
const TAG_BYTES = 8;
/** The byte after a block says how it is compressed. */
const COMPRESSION = { none: 0, snappy: 1, unknown: 0xff };
const MAX_BLOCK_BYTES = 512 * 1024 ** 2;
/** After a folder was copied, every table may look changed, and a request is waiting. */
const MOST_BEFORE_OPENING = 8;

/** Reads `count` varints. The last number of the result is where they end. */
function varintsAt(bytes: Buffer, start: number, count: number): number[] {
  const values: number[] = [];
  let at = start;
  for (let value = 0, scale = 1; values.length < count; ) {
    const byte = bytes.readUInt8(at++);
    [value, scale] = [value + (byte & 0x7f) * scale, scale * 0x80];
    if (byte >= 0x80) continue;
    values.push(value);
    [value, scale] = [0, 1];
  }
  return [...values, at];
}

/** A block's entries, up to the first that cannot be read, where LevelDB stops too. */
function entriesOf(table: Buffer, start: number, size: number): { key: Buffer; value: Buffer }[] {
  const entries: { key: Buffer; value: Buffer }[] = [];
  try {
    const [stored, compression] = [table.subarray(start, start + size), table[start + size]];
    if (compression !== COMPRESSION.none && compression !== COMPRESSION.snappy) return [];
    const block = compression === COMPRESSION.snappy ? uncompress(stored, MAX_BLOCK_BYTES) : stored;
    const end = block.length - 4 * (1 + block.readUInt32LE(block.length - 4));
    for (let at = 0, key = Buffer.alloc(0); at < end; ) {
      const [shared = 0, own = 0, valueSize = 0, keyAt = 0] = varintsAt(block, at, 3);
      at = keyAt + own + valueSize;
      if (shared > key.length || at > end) break;
      key = Buffer.concat([key.subarray(0, shared), block.subarray(keyAt, keyAt + own)]);
      entries.push({ key, value: block.subarray(keyAt + own, at) });
    }
  } catch {
    // The block ends here.
  }
  return entries;
}

function isBefore(a: Buffer, b: Buffer): boolean {
  if (Math.min(a.length, b.length) < TAG_BYTES) return false;
  const order = a.subarray(0, -TAG_BYTES).compare(b.subarray(0, -TAG_BYTES));
  return order === 0 ? a.readBigUInt64LE(a.length - TAG_BYTES) > b.readBigUInt64LE(b.length - TAG_BYTES) : order < 0;
}

/** The place of the compression byte of each block that is out of order. The index gives each block's upper bound. */
function disorderedBlocks(table: Buffer): number[] {
  const found: number[] = [];
  try {
    const [, , indexAt = 0, indexSize = 0] = varintsAt(table, table.length - FOOTER_BYTES, 4);
    let previous: Buffer[] = [];
    for (const { key: bound, value } of entriesOf(table, indexAt, indexSize)) {
      const [start = 0, size = 0] = varintsAt(value, 0, 2);
      const keys = [...previous, ...entriesOf(table, start, size).map(({ key }) => key)];
      const isInOrder = (key: Buffer, at: number) =>
        keys[at + 1] ? isBefore(key, keys[at + 1] as Buffer) : !isBefore(bound, key);
      if (!keys.every(isInOrder)) found.push(start + size);
      previous = [bound];
    }
  } catch {
    // LevelDB cannot read past a broken footer or index entry either.
  }
  return found;
}

const isTable = (name: string) => name.endsWith(".ldb");
/** Empty for a table that has been merged away meanwhile. */
const bytesOf = (folder: string, name: string) => readFile(join(folder, name)).catch(() => Buffer.alloc(0));

async function assertOrdered(folder: string, names: string[]): Promise<void> {
  for (const name of names)
    if (disorderedBlocks(await bytesOf(folder, name)).length > 0)
      throw corruption(folder, `${name} has a damaged block`);
}

export const verifyAllTables = async (folder: string): Promise<void> =>
  assertOrdered(folder, (await readdir(folder)).filter(isTable));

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

/** Makes the disordered blocks unreadable, so that LevelDB's own repair leaves them out. */
export async function disableDisorderedBlocks(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter(isTable)) {
    const table = await bytesOf(folder, name);
    const places = disorderedBlocks(table);
    for (const place of places) table[place] = COMPRESSION.unknown;
    if (places.length > 0) await writeFile(join(folder, name), table);
  }
}
