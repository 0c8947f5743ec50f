import { ContextClawError } from "@contextclaw/core";
import { within } from "../async.ts";
import { type Backend, END_OF_PREFIX, type Source, sizeOf, type Work, type Writes } from "../backend.ts";
import { type Database, rewriteTables } from "./database.ts";
import { createFolder, findFolder, formatOf, raiseFormat } from "./folder.ts";
import { type Handle, handleFor } from "./handle.ts";
import { inspectFolder, removeCopies, salvageFolder, USED, verifyFolder } from "./health.ts";
import { levelError } from "./level-error.ts";

/** What a call may take beyond its wait for the lock, should the disk hang. */
const WORK_MS = 7000;
/** Up to here, reading on this thread is faster than a trip to the pool. */
const FEW_KEYS = 8;

const NOTHING: Source = { get: async (keys) => keys.map(() => undefined), scan: async () => [] };

const sourceOf = (db: Database): Source => ({
  get: async (keys) => (keys.length <= FEW_KEYS ? keys.map((key) => db.getSync(key)) : db.getMany(keys)),
  scan: (prefix, { after, limit = Infinity }) =>
    db.keys({ ...(after ? { gt: after } : { gte: prefix }), lt: prefix + END_OF_PREFIX, limit }).all(),
});

const countIn = (bytes: Buffer | undefined): number => Number(bytes?.toString()) || 0;

export function levelBackend(storeDir: string, waitMs: number): Backend {
  let lastFolder: string | undefined;

  /** Looks again unless the store is as this process left it: it may have been moved or deleted. */
  function locate(): string | undefined {
    if (!lastFolder || !handleFor(lastFolder).isCurrent()) lastFolder = findFolder(storeDir);
    return lastFolder;
  }

  function use<T>(folder: string, work: (db: Database, handle: Handle) => Promise<T>): Promise<T> {
    const handle = handleFor(folder);
    const late = () => new ContextClawError("STORE_UNAVAILABLE", `The disk of the store at ${folder} does not answer.`);
    return within(
      waitMs + WORK_MS,
      handle.use(waitMs, (db) => work(db, handle)),
      late,
    );
  }

  async function transact<T>(work: Work<T>, durable: boolean): Promise<T> {
    let folder = locate();
    if (!folder) {
      const { value, writes } = await work(NOTHING);
      if (writes.size === 0) return value;
      folder = lastFolder = createFolder(storeDir);
    }
    const found = folder;
    return use(found, async (db, handle) => {
      const { value, writes, format } = await work(sourceOf(db));
      raiseFormat(found, format);
      if (writes.size > 0) await commit(db, handle, writes, durable);
      return value;
    });
  }

  async function peek(key: string): Promise<Buffer | undefined> {
    const known = lastFolder ? handleFor(lastFolder) : undefined;
    if (known?.remembered.has(key) && known.isCurrent()) return known.remembered.get(key);
    const folder = locate();
    if (!folder) return undefined;
    return use(folder, async (db, { remembered }) => remembered.set(key, db.getSync(key)).get(key));
  }

  async function scrub(prefix: string): Promise<void> {
    const folder = locate();
    if (folder) await handleFor(folder).useAlongside(waitMs, (db) => rewriteTables(db, prefix));
  }

  const named = async <T>(work: () => Promise<T>): Promise<T> => {
    try {
      return await work();
    } catch (error) {
      throw levelError(error, storeDir);
    }
  };

  return {
    location: storeDir,
    transact: (work, durable) => named(() => transact(work, durable)),
    peek: (key) => named(() => peek(key)),
    format: () => named(async () => formatOf(locate() ?? storeDir)),
    usedBytes: () => named(async () => countIn(await peek(USED))),
    scrub: (prefix) => named(() => scrub(prefix)),
    removeCopies: () => named(() => removeCopies(locate())),
    verify: () => named(async () => verifyFolder(locate())),
    inspect: () => named(async () => inspectFolder(locate() ?? storeDir)),
    salvage: () => named(() => salvageFolder(locate(), waitMs)),
    close: async () => (lastFolder ? handleFor(lastFolder).release() : undefined),
  };
}

async function commit(db: Database, { remembered }: Handle, writes: Writes, sync: boolean): Promise<void> {
  const keys = [...writes.keys()];
  const [used, ...before] = await sourceOf(db).get([USED, ...keys]);
  const growth = keys.reduce((sum, key, index) => sum + sizeOf(key, writes.get(key)) - sizeOf(key, before[index]), 0);
  const all: Writes = new Map(writes).set(USED, Buffer.from(String(countIn(used) + growth)));
  await db.batch(
    [...all].map(([key, value]) => (value ? { type: "put", key, value } : { type: "del", key })),
    { sync },
  );
  for (const [key, value] of all) if (remembered.has(key)) remembered.set(key, value);
}
