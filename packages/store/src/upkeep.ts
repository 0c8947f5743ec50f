import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@contextclaw/core";
import { limitsOf } from "./admin/limits.ts";
import type { Backend } from "./backend.ts";
import { collectGarbage } from "./collect-garbage.ts";
import { KEY } from "./format.ts";
import type { Limits, StoreOptions } from "./store.ts";
import { transact } from "./transaction.ts";

const PAUSE_MS = 20;
const RETRY_MS = 60_000;
const ROUTINE_MS = 3_600_000;
/** How long `close` lets a run go on. Without this, a store that only short processes use would never be tidied. */
const CLOSING_MS = 1000;

const OUT_OF_TIME = Symbol("out of time");

/** Keeps the store in bounds in the background. It never keeps a process alive. */
export class Upkeep {
  readonly #backend: Backend;
  readonly #options: StoreOptions;
  /** Without limits of its own, it only enforces the quota of the engine that last ran. */
  readonly #hasLimits: boolean;
  #running: { done: Promise<void>; closing: AbortController } | undefined;
  #routineAt = -Infinity;
  #stuckAt = -Infinity;

  constructor(backend: Backend, options: StoreOptions) {
    this.#backend = backend;
    this.#options = options;
    this.#hasLimits = options.quotaBytes !== undefined || options.maxAgeDays !== undefined;
  }

  /** Call after a write. */
  schedule({ grew }: { grew: boolean }): void {
    if (this.#running || !(grew || this.#hasLimits)) return;
    const closing = new AbortController();
    const done = this.#run(pacedBy(closing.signal))
      .catch((error) => this.#warn(`The store could not be tidied: ${messageOf(error)}`))
      .catch(() => {})
      .then(() => {
        this.#running = undefined;
      });
    this.#running = { done, closing };
  }

  /** Lets a run go on without pauses, for a bounded time. */
  async finish(): Promise<void> {
    this.#running?.closing.abort();
    await this.#running?.done;
  }

  async #run(pause: () => Promise<void>): Promise<void> {
    await pause();
    const now = (this.#options.clock ?? Date.now)();
    if (now - this.#stuckAt < RETRY_MS) return;
    const { quotaBytes, maxAgeDays } = this.#hasLimits ? this.#options : await limitsOf(this.#backend, {});
    const over = async () => (await this.#backend.usedBytes()) > (quotaBytes ?? Infinity);
    const routineIsDue = this.#hasLimits && now - this.#routineAt >= ROUTINE_MS;
    if (!routineIsDue && !(await over())) return;
    this.#stuckAt = now;
    if (this.#hasLimits) await this.#publishLimits({ quotaBytes, maxAgeDays });
    try {
      await collectGarbage(this.#backend, { quotaBytes, maxAgeDays, now, pause, warn: (it) => this.#warn(it) });
      this.#routineAt = now;
    } catch (error) {
      if (error !== OUT_OF_TIME) throw error;
      if (await over()) this.#warn("The store is still over its quota. Run `contextclaw store gc`.");
    }
    if (!(await over())) this.#stuckAt = -Infinity;
  }

  /** So that the command line applies the limits of whoever uses the store, and not its own defaults. */
  #publishLimits(limits: Limits): Promise<void> {
    return transact(this.#backend, async (tx) => tx.put(KEY.limits, limits), false);
  }

  /** The loss of an only copy is never silent. */
  #warn(message: string): void {
    if (this.#options.onWarning) this.#options.onWarning(message);
    else process.emitWarning(message, "ContextClawWarning");
  }
}

/** The pause between steps: none once the store is closing, and a rejection when that has taken too long. */
function pacedBy(closing: AbortSignal): () => Promise<void> {
  let deadline: number | undefined;
  return async () => {
    await sleep(PAUSE_MS, undefined, { ref: false, signal: closing }).catch(() => {});
    if (!closing.aborted) return;
    deadline ??= performance.now() + CLOSING_MS;
    if (performance.now() > deadline) throw OUT_OF_TIME;
  };
}
