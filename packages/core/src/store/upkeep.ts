import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../errors.ts";
import type { Backend } from "./backend.ts";
import { collectGarbage } from "./collect-garbage.ts";
import { KEY } from "./format.ts";
import type { Limits, StoreOptions } from "./store.ts";
import { transact } from "./transaction.ts";

const PAUSE_MS = 20;
const RETRY_MS = 60_000;
const ROUTINE_MS = 3_600_000;

/** Keeps the store in bounds in the background. It never keeps a process alive. */
export class Upkeep {
  readonly #backend: Backend;
  readonly #options: StoreOptions;
  #running: { done: Promise<void>; abort: AbortController } | undefined;
  #routineAt = -Infinity;
  #stuckAt = -Infinity;

  constructor(backend: Backend, options: StoreOptions) {
    this.#backend = backend;
    this.#options = options;
  }

  /** Call after a write. */
  schedule(): void {
    const { quotaBytes, maxAgeDays, onWarning } = this.#options;
    if (this.#running || (quotaBytes === undefined && maxAgeDays === undefined)) return;
    const abort = new AbortController();
    const done = this.#run(abort.signal)
      .catch((error) => abort.signal.aborted || onWarning?.(`The store could not be tidied: ${messageOf(error)}`))
      .catch(() => {})
      .then(() => {
        this.#running = undefined;
      });
    this.#running = { done, abort };
  }

  async stop(): Promise<void> {
    this.#running?.abort.abort();
    await this.#running?.done;
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { quotaBytes, maxAgeDays, clock = Date.now, onWarning: warn = () => {} } = this.#options;
    const pause = () => sleep(PAUSE_MS, undefined, { ref: false, signal });
    const over = async () => (await this.#backend.usedBytes()) > (quotaBytes ?? Infinity);
    await pause();
    const now = clock();
    if (now - this.#stuckAt < RETRY_MS || (now - this.#routineAt < ROUTINE_MS && !(await over()))) return;
    this.#stuckAt = now;
    await this.#publishLimits({ quotaBytes, maxAgeDays });
    await collectGarbage(this.#backend, { quotaBytes, maxAgeDays, now, pause, warn });
    this.#routineAt = now;
    if (!(await over())) this.#stuckAt = -Infinity;
  }

  /** So that the command line applies the limits of whoever uses the store, and not its own defaults. */
  #publishLimits(limits: Limits): Promise<void> {
    return transact(this.#backend, async (tx) => tx.put(KEY.limits, limits), false);
  }
}
