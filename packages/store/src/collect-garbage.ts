import { plural } from "@contextclaw/core";
import type { Backend } from "./backend.ts";
import { type Head, KEY, lastPartOf, type Reference } from "./format.ts";
import { removeReference } from "./items.ts";
import { removeProxyFiles, removeProxyTranscript } from "./proxy-files.ts";
import { forgetSession, scrubFiles } from "./purge.ts";
import { listHeads, noteCollected } from "./sessions.ts";
import type { Limits } from "./store.ts";
import { pagesOf, type Transaction, transact } from "./transaction.ts";

const DAY_MS = 86_400_000;
/** A session that was used this recently is active, and loses nothing. */
const ACTIVE_MS = 3_600_000;
const TOMBSTONE_MS = 90 * DAY_MS;
/** Journals and tombstones count towards the quota. Those older than this must not crowd out all else. */
const STALE_MS = 7 * DAY_MS;
/** Going a little below the quota keeps the next write from starting all over. */
const LOW_WATER = 0.9;
const LOW_WATER_OF_ONLY_COPIES = 0.99;
const STEP_ITEMS = 50;

export interface CollectOptions extends Limits {
  now: number;
  /** Awaited before each step. It ends the run by rejecting. */
  pause?: () => Promise<void>;
  /** Hears at once of each loss, so that a run that is cut short hides none. */
  warn(message: string): void;
}

export interface Collected {
  originals: number;
  onlyCopies: number;
  sessions: number;
  bytesBefore: number;
  bytesAfter: number;
}

/** Applies the age limit and the quota, in steps that are each a small transaction. */
export async function collectGarbage(backend: Backend, options: CollectOptions): Promise<Collected> {
  const { now, quotaBytes = Infinity, maxAgeDays = Infinity } = options;
  const run = new Run(backend, options);
  const bytesBefore = await backend.usedBytes();
  const heads = bytesBefore > quotaBytes || maxAgeDays < Infinity ? await listHeads(backend) : [];
  const idleFor = (ms: number) => heads.filter((head) => now - head.activeAt > Math.max(ms, ACTIVE_MS));

  for (const head of idleFor(maxAgeDays * DAY_MS)) await run.expire(head);
  for (const head of idleFor(2 * maxAgeDays * DAY_MS)) await run.forgetIfEmpty(head);
  await run.dropTombstones(now - TOMBSTONE_MS);
  if ((await backend.usedBytes()) > quotaBytes) await run.shrinkTo(quotaBytes, idleFor(0));
  await scrubFiles(backend, options.pause);
  return { ...run.counts, bytesBefore, bytesAfter: await backend.usedBytes() };
}

class Run {
  readonly counts = { originals: 0, onlyCopies: 0, sessions: 0 };
  readonly #backend: Backend;
  readonly #options: CollectOptions;

  constructor(backend: Backend, options: CollectOptions) {
    this.#backend = backend;
    this.#options = options;
  }

  /** Deletes the least harmful things first. Only copies go last, and only as many as the quota needs. */
  async shrinkTo(quotaBytes: number, idle: Head[]): Promise<void> {
    const lowWater = quotaBytes * LOW_WATER;
    const over = async (bytes: number) => (await this.#backend.usedBytes()) > bytes;
    for (const head of idle)
      if (await over(lowWater)) await this.releaseOriginals(head, { onlyCopies: false, downTo: lowWater });
    const stale = this.#options.now - STALE_MS;
    for (const head of idle)
      if (await over(head.activeAt < stale ? lowWater : quotaBytes)) await this.forgetIfEmpty(head);
    if (await over(quotaBytes)) await this.dropTombstones(stale);
    const downTo = quotaBytes * LOW_WATER_OF_ONLY_COPIES;
    for (const head of idle) {
      if (await over(quotaBytes)) await this.releaseOriginals(head, { onlyCopies: true, downTo });
      if (await over(quotaBytes)) await this.forgetIfEmpty(head);
    }
    if (await over(quotaBytes))
      this.#options.warn(
        `The store stays over its quota of ${quotaBytes} bytes: what is left was in use too recently.`,
      );
  }

  /** The proxy's transcript and a repair's copy hold the same texts as the originals, so they go with them. */
  async expire(head: Head): Promise<void> {
    const before = this.counts.originals;
    await this.releaseOriginals(head, { onlyCopies: true });
    if (this.counts.originals > before) await this.#backend.removeCopies();
    if (head.sessionId && (await this.#whileIdle(head, async () => true))) await removeProxyTranscript(head.sessionId);
  }

  async releaseOriginals(head: Head, { onlyCopies, downTo = -1 }: { onlyCopies: boolean; downTo?: number }) {
    const { slot } = head;
    const { now, warn } = this.#options;
    for await (const keys of pagesOf(this.#backend, KEY.reference(slot), STEP_ITEMS)) {
      const excess = (await this.#backend.usedBytes()) - downTo;
      if (excess <= 0) return;
      const gone = await this.#whileIdle(head, (tx) => release(tx, { slot, keys, onlyCopies, excess, now }));
      if (!gone) return;
      const lost = gone.filter((reference) => reference.onlyCopy).length;
      this.counts.originals += gone.length;
      this.counts.onlyCopies += lost;
      if (lost > 0)
        warn(
          `To stay in bounds, the store deleted the only copy of ${plural(lost, "output")} of ${head.sessionId ?? slot}.`,
        );
    }
  }

  async forgetIfEmpty(head: Head): Promise<void> {
    const { slot } = head;
    const forgotten = await this.#whileIdle(head, async (tx) => {
      if ((await tx.keys(KEY.reference(slot), { limit: 1 })).length > 0) return false;
      await forgetSession(tx, slot, this.#options.now);
      return true;
    });
    if (!forgotten) return;
    this.counts.sessions++;
    await this.#backend.removeCopies();
    if (head.sessionId) await removeProxyFiles(head.sessionId);
  }

  async dropTombstones(before: number): Promise<void> {
    for await (const keys of pagesOf(this.#backend, KEY.buriedAt(), STEP_ITEMS)) {
      await this.#options.pause?.();
      await transact(this.#backend, async (tx) => {
        await tx.getBytes(keys);
        for (const key of keys) {
          if (((await tx.get<number>(key)) ?? before) >= before) continue;
          await tx.deleteAll(KEY.tombstone(lastPartOf(key)));
          tx.delete(key);
        }
      });
    }
  }

  /** Resolves to undefined if the session has woken up since it was listed. */
  async #whileIdle<T>(head: Head, work: (tx: Transaction) => Promise<T>): Promise<T | undefined> {
    await this.#options.pause?.();
    return transact(this.#backend, async (tx) => {
      const current = await tx.get<Head>(KEY.head(head.slot));
      return current?.activeAt === head.activeAt ? work(tx) : undefined;
    });
  }
}

interface Step {
  slot: string;
  keys: string[];
  onlyCopies: boolean;
  excess: number;
  now: number;
}

/** Resolves to the references whose originals went with them. */
async function release(tx: Transaction, { slot, keys, onlyCopies, excess, now }: Step): Promise<Reference[]> {
  const ids: string[] = [];
  const gone: Reference[] = [];
  let freed = 0;
  await tx.getBytes(keys);
  for (const key of keys) {
    const reference = await tx.get<Reference>(key);
    if (!reference || (reference.onlyCopy && !onlyCopies) || freed >= excess) continue;
    const id = lastPartOf(key);
    const bytes = await removeReference(tx, { slot, id, reference, tombstone: "collected", now });
    ids.push(id);
    freed += bytes;
    if (bytes > 0) gone.push(reference);
  }
  await noteCollected(tx, slot, ids, now);
  return gone;
}
