import { hash } from "node:crypto";
import * as fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { threadId } from "node:worker_threads";

/** A waiter that has not renewed its ticket for this long is passed over. */
const TICKET_MS = 1000;
const ABANDONED_MS = 60_000;

/** The queue only orders the waiters, and LevelDB's lock is what protects the data; so it may fail quietly. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function mayLive(claim: string, age: number): boolean {
  try {
    return age < TICKET_MS || process.kill(Number(claim.split("-")[1]), 0);
  } catch {
    return false;
  }
}

/** Makes LevelDB's lock first come, first served: each waiter keeps a file whose name sorts by its arrival. */
export class LockQueue {
  readonly #folder: string;
  /** A second open from another thread would release this process's lock, so threads take turns by this file. */
  readonly #claim: string;
  #ticket: string | undefined;
  #renewAt = 0;
  #claimed = false;

  constructor(storeFolder: string) {
    this.#folder = join(storeFolder, "queue");
    this.#claim = `process-${process.pid}-${hash("sha1", hostname()).slice(0, 8)}`;
  }

  /** Joins the queue, or keeps the place in it. */
  wait(): void {
    if (this.#ticket && performance.now() < this.#renewAt) return;
    this.#renewAt = performance.now() + TICKET_MS / 10;
    this.#ticket ??= `ticket-${String(Date.now()).padStart(15, "0")}-${process.pid}-${threadId}`;
    const path = join(this.#folder, this.#ticket);
    quietly(() => fs.mkdirSync(this.#folder));
    quietly(() => fs.writeFileSync(path, ""));
    quietly(() => fs.utimesSync(path, new Date(), new Date()));
  }

  leave(): void {
    if (this.#ticket) this.#remove(this.#ticket);
    this.#ticket = undefined;
  }

  anyoneAhead(): boolean {
    return this.#names().some((name) => {
      if (this.#ticket && name >= this.#ticket) return false;
      const age = this.#ageOf(name);
      if (age > ABANDONED_MS && age < Infinity) this.#remove(name);
      return name.startsWith("ticket-") && age < TICKET_MS;
    });
  }

  /** Whether a process has claimed the store and is alive. One whose event loop is blocked counts, for a while. */
  anyoneInside(): boolean {
    return this.#names().some(
      (name) => name.startsWith("process-") && this.#ageOf(name) < ABANDONED_MS && mayLive(name, this.#ageOf(name)),
    );
  }

  /** False while another thread of this process has the store. */
  claimForThread(): boolean {
    quietly(() => fs.mkdirSync(this.#folder));
    const age = this.#ageOf(this.#claim);
    // Left by an earlier process with the same id, as is usual in a container.
    if (age < Infinity && age > process.uptime() * 1000) this.#remove(this.#claim);
    try {
      fs.writeFileSync(join(this.#folder, this.#claim), "", { flag: "wx" });
      this.#claimed = true;
      return true;
    } catch (error) {
      return (error as NodeJS.ErrnoException).code !== "EEXIST";
    }
  }

  renewClaim(): void {
    if (this.#claimed) quietly(() => fs.utimesSync(join(this.#folder, this.#claim), new Date(), new Date()));
  }

  dropClaim(): void {
    if (this.#claimed) this.#remove(this.#claim);
    this.#claimed = false;
  }

  #names(): string[] {
    return quietly(() => fs.readdirSync(this.#folder)) ?? [];
  }

  #ageOf(name: string): number {
    const stats = quietly(() => fs.statSync(join(this.#folder, name)));
    return stats ? Math.abs(Date.now() - stats.mtimeMs) : Infinity;
  }

  #remove(name: string): void {
    quietly(() => fs.unlinkSync(join(this.#folder, name)));
  }
}

/** After a wait has timed out, calls fail at once for this long, unless the lock changes hands. */
const GIVE_UP_MS = 15_000;
/** While the lock keeps changing hands, the wait may be this many times as long. */
const MOVING_FACTOR = 3;

/** Tells a lock that is stuck from one that is merely busy. `holder` changes whenever the lock changes hands. */
export class Patience {
  readonly #holder: () => string;
  #stuck: { holder: string; until: number } | undefined;

  constructor(holder: () => string) {
    this.#holder = holder;
  }

  /** Returns a test of whether to go on waiting. */
  begin(waitMs: number, clock = () => performance.now()): () => boolean {
    const startedAt = clock();
    let last: { holder: string; since: number } | undefined;
    return () => {
      const [holder, now] = [this.#holder(), clock()];
      if (holder === this.#stuck?.holder && now < this.#stuck.until) return false;
      if (holder !== last?.holder) last = { holder, since: now };
      if (now - last.since < waitMs) return now - startedAt < waitMs * MOVING_FACTOR;
      this.#stuck = { holder, until: now + GIVE_UP_MS };
      return false;
    };
  }
}
