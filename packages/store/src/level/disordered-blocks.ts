/**
 * Reads LevelDB's table format. LevelDB does not verify blocks when it merges tables, and aborts the whole process on
 * keys that are out of order; so such damage has to be found before it is.
 */
import { uncompress } from "snappyjs";

const MAGIC = Buffer.from("57fb808b247547db", "hex");
const FOOTER_BYTES = 48;
/** A key ends in its kind (deletion or value) and its sequence number. */
const TAG_BYTES = 8;
const LAST_KIND = 1;
const [PLAIN, SNAPPY] = [0, 1];
const MAX_BLOCK_BYTES = 512 * 1024 ** 2;

interface Extent {
  start: number;
  /** Where the byte is that says how the block is compressed. */
  end: number;
}

function varintsOf(bytes: Buffer, at: number, count: number): { values: number[]; at: number } {
  const values: number[] = [];
  for (let value = 0, scale = 1; values.length < count; ) {
    const byte = bytes.readUInt8(at++);
    value += (byte & 0x7f) * scale;
    scale *= 0x80;
    if (byte >= 0x80) continue;
    values.push(value);
    [value, scale] = [0, 1];
  }
  return { values, at };
}

const extentOf = ([start = 0, size = 0]: number[]): Extent => ({ start, end: start + size });

/** Undefined if it cannot be unpacked, which LevelDB survives. */
function unpack(table: Buffer, { start, end }: Extent): Buffer | undefined {
  try {
    if (table[end] === SNAPPY) return uncompress(table.subarray(start, end), MAX_BLOCK_BYTES);
    return table[end] === PLAIN ? table.subarray(start, end) : undefined;
  } catch {
    return undefined;
  }
}

function isBefore(a: Buffer, b: Buffer): boolean {
  const order = a.subarray(0, -TAG_BYTES).compare(b.subarray(0, -TAG_BYTES));
  return order === 0 ? a.readBigUInt64LE(a.length - TAG_BYTES) > b.readBigUInt64LE(b.length - TAG_BYTES) : order < 0;
}

/** Throws unless the block is well formed and its keys ascend from `after`. */
function entriesOf(block: Buffer, after?: Buffer): { key: Buffer; value: Buffer }[] {
  const end = block.length - 4 * (1 + block.readUInt32LE(block.length - 4));
  const entries: { key: Buffer; value: Buffer }[] = [];
  const wholeKeysAt = new Set([0]);
  for (let at = 0, previous = Buffer.alloc(0); at < end; ) {
    const header = varintsOf(block, at, 3);
    const [shared = 0, unshared = 0, size = 0] = header.values;
    const valueAt = header.at + unshared;
    const key = Buffer.concat([previous.subarray(0, shared), block.subarray(header.at, valueAt)]);
    const last = entries.at(-1)?.key ?? after;
    if (shared > previous.length || valueAt + size > end || key.length < TAG_BYTES) throw new Error("malformed");
    if (key.readUInt8(key.length - TAG_BYTES) > LAST_KIND) throw new Error("unknown kind");
    if (last && !isBefore(last, key)) throw new Error("out of order");
    if (shared === 0) wholeKeysAt.add(at);
    entries.push({ key, value: block.subarray(valueAt, valueAt + size) });
    [at, previous] = [valueAt + size, key];
  }
  for (let at = end; at < block.length - 4; at += 4)
    if (!wholeKeysAt.has(block.readUInt32LE(at))) throw new Error("bad restart point");
  return entries;
}

/** The offset of the compression byte of each bad block. A file that is not a finished table has none. */
export function disorderedBlocks(table: Buffer, alsoUnreadable: boolean): number[] {
  if (table.length < FOOTER_BYTES || !table.subarray(-MAGIC.length).equals(MAGIC)) return [];
  const bad: number[] = [];
  let indexEnd: number | undefined;
  try {
    const indexExtent = extentOf(varintsOf(table, table.length - FOOTER_BYTES, 4).values.slice(2));
    const index = unpack(table, indexExtent);
    indexEnd = indexExtent.end;
    let after: Buffer | undefined;
    for (const { key: bound, value } of index ? entriesOf(index) : []) {
      const extent = extentOf(varintsOf(value, 0, 2).values);
      const block = unpack(table, extent);
      if (block ? !isOrdered(block, after, bound) : alsoUnreadable) bad.push(extent.end);
      after = bound;
    }
    return bad;
  } catch {
    return indexEnd === undefined ? [] : [indexEnd];
  }
}

function isOrdered(block: Buffer, after: Buffer | undefined, bound: Buffer): boolean {
  try {
    const last = entriesOf(block, after).at(-1);
    return !last || !isBefore(bound, last.key);
  } catch {
    return false;
  }
}
