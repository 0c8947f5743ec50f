import { setTimeout as sleep } from "node:timers/promises";
import type { Level } from "level";
import { Serial } from "../async.ts";
import { type Database, letCompactionFinish, loadLevel } from "./database.ts";
import { assertHasCurrent, claimFolder, noteSkippedWrites, stampOf } from "./folder.ts";
import { isHeldElsewhere, locked } from "./level-error.ts";
import { LockQueue, Patience } from "./lock-queue.ts";
import { verifyChangedTables } from "./table-order.ts";

const IDLE_MS = 250;
/** How long the store is kept while others wait: longer where opening is slow, or opening would take all the time. */
const TURN_MS = 25;
const LONGEST_TURN_MS = 120;
const POLL_MS = 5;
const MAX_REMEMBERED = 2000;
const REMEMBERED_ANEW = 32;

const HANDLES = Symbol.for("contextclaw.level-handles.1");

/** One per real path for all copies of this module: a second open in a process would release the first one's lock. */
export function handleFor(folder: string): Handle {
  const shared = globalThis as { [HANDLES]?: Map<string, Handle> };
  shared[HANDLES] ??= new Map();
  const handle = shared[HANDLES].get(folder) ?? new Handle(folder, () => shared[HANDLES]?.delete(folder));
  shared[HANDLES].set(folder, handle);
  return handle;
}

/** Opens LevelDB on demand, and lets go when idle or when another process has waited its turn. */
export class Handle {
  /** Values as of `#stamp`. Whoever writes must keep them true. */
  readonly remembered = new Map<string, Buffer | undefined>();
  readonly #folder: string;
  readonly #forget: () => void;
  readonly #queue: LockQueue;
  readonly #patience = new Patience(() => stampOf(this.#folder));
  readonly #serial = new Serial();
  readonly #alongside = new Serial();
  #db: Database | undefined;
  #stamp = "";
  #timer: NodeJS.Timeout | undefined;
  #turnEndsAt = 0;
  #usedAt = 0;

  constructor(folder: string, forget: () => void) {
    this.#folder = folder;
    this.#forget = forget;
    this.#queue = new LockQueue(folder);
  }

  /** Whether nobody else has opened or replaced the store since this handle had it. */
  isCurrent(): boolean {
    return this.#stamp === stampOf(this.#folder);
  }

  use<T>(waitMs: number, work: (db: Database) => Promise<T>): Promise<T> {
    return this.#serial.run(async () => {
      if (this.#db && (!this.isCurrent() || this.#mustYield())) await this.#close();
      if (this.remembered.size > MAX_REMEMBERED) this.remembered.clear();
      try {
        return await work(this.#db ?? (await this.#open(waitMs).finally(() => this.#queue.leave())));
      } catch (error) {
        // LevelDB refuses all writes after one has failed, until it is opened again.
        this.#stamp = "";
        await this.#close();
        throw error;
      } finally {
        this.#usedAt = performance.now();
      }
    });
  }

  /** For slow work that changes no value. It keeps the store open, while this process's other calls go on. */
  async useAlongside(waitMs: number, work: (db: Database) => Promise<void>): Promise<void> {
    const { done } = await this.use(waitMs, async (db) => ({ done: this.#alongside.run(() => work(db)) }));
    await done;
  }

  /** Runs `work` on the closed files, while it keeps the head of the queue so that nobody opens them. */
  useFiles<T>(waitMs: number, work: () => Promise<T>): Promise<T> {
    return this.#serial.run(async () => {
      await this.#close();
      claimFolder(this.#folder);
      this.#queue.wait();
      const renewal = setInterval(() => this.#queue.wait(), TURN_MS);
      try {
        // Not by taking the lock: that means opening, which is what damaged files may not survive.
        const deadline = performance.now() + waitMs;
        do {
          if (performance.now() > deadline) throw locked(this.#folder, waitMs);
          await sleep(TURN_MS);
        } while (this.#queue.anyoneAhead() || this.#queue.anyoneInside());
        this.#stamp = "";
        return await work();
      } finally {
        clearInterval(renewal);
        this.#queue.leave();
      }
    });
  }

  async release(): Promise<void> {
    await this.#serial.run(() => this.#close());
    if (this.#serial.idle && !this.#db) this.#forget();
  }

  #mustYield(): boolean {
    if (performance.now() < this.#turnEndsAt || !this.#alongside.idle) return false;
    if (this.#queue.anyoneAhead()) return true;
    this.#turnEndsAt = performance.now() + TURN_MS;
    return false;
  }

  async #open(waitMs: number): Promise<Database> {
    const Level = await loadLevel();
    claimFolder(this.#folder);
    await verifyChangedTables(this.#folder);
    const keepWaiting = this.#patience.begin(waitMs);
    for (;;) {
      const mayTry = !this.#queue.anyoneAhead() && this.#queue.claimForThread();
      const db = mayTry && (await this.#tryOpen(Level));
      if (db) return db;
      if (!keepWaiting()) throw locked(this.#folder, waitMs);
      this.#queue.wait();
      await sleep(POLL_MS);
    }
  }

  async #tryOpen(LevelDb: typeof Level): Promise<Database | undefined> {
    const startedAt = performance.now();
    try {
      assertHasCurrent(this.#folder);
      const db = new LevelDb<string, Buffer>(this.#folder, { valueEncoding: "buffer" }) as Database;
      await db.open();
      this.#db = db;
    } catch (error) {
      this.#queue.dropClaim();
      if (isHeldElsewhere(error)) return undefined;
      throw error;
    }
    this.#rememberAnew(this.#db);
    this.#stamp = stampOf(this.#folder);
    noteSkippedWrites(this.#folder);
    const now = performance.now();
    this.#turnEndsAt = now + Math.min(TURN_MS + 3 * (now - startedAt), LONGEST_TURN_MS);
    this.#timer = setInterval(() => this.#letGoIfIdle(), TURN_MS).unref();
    return this.#db;
  }

  /** Others may have written meanwhile. The latest keys are read again, so that the next request need not open the store. */
  #rememberAnew(db: Database): void {
    const keys = [...this.remembered.keys()].slice(-REMEMBERED_ANEW);
    this.remembered.clear();
    try {
      for (const key of keys) this.remembered.set(key, db.getSync(key));
    } catch {
      // Damage is reported to whoever asks for that key.
    }
  }

  #letGoIfIdle(): void {
    this.#queue.renewClaim();
    if (!this.#alongside.idle) return;
    if (this.#serial.idle && (performance.now() - this.#usedAt > IDLE_MS || this.#mustYield()))
      void this.#serial.run(() => this.#close());
  }

  async #close(): Promise<void> {
    const db = this.#db;
    if (!db) return;
    this.#db = undefined;
    await this.#alongside.drain();
    clearInterval(this.#timer);
    if (this.#stamp) await letCompactionFinish(db);
    await db.close().catch(() => {});
    this.#queue.dropClaim();
  }
}
