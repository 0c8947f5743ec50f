import { setImmediate, setTimeout } from "node:timers/promises";
import { type ModelOverrides, messageOf } from "@contextclaw/core";
import { type LatestCalls, review } from "@contextclaw/insight";
import { LRUCache } from "lru-cache";
import type { ReviewState, Versioned } from "../contract.ts";

/** Gathers the calls to replay. `check` throws once Studio has closed. */
type Gather = (check: () => void) => Promise<LatestCalls>;

interface Job {
  /** Of the transcripts that it read. */
  version: string;
  state: ReviewState;
  revision: number;
  restUntil: number;
  askedAt: number;
}

/** While an agent is writing, replays take at most one part in this many of the time. They may run inside the gateway. */
const DUTY = 20;
const KEPT = 50;
const WAIT_MS = 100;
/** A replay that no page asks for stands still, and is given up in the end. */
const INTEREST_MS = 1000;
const PATIENCE_MS = 60_000;

/** Replays in the background, and answers at once with what it has. */
export class Reviews {
  readonly #jobs = new LRUCache<string, Job>({ max: KEPT });
  readonly #closing = new AbortController();
  readonly #models: ModelOverrides | undefined;
  readonly #isBusy: () => boolean;
  #revisions = 0;

  /** Replays stand still while `isBusy`, so that the page shows a new call without delay. */
  constructor(isBusy: () => boolean, models?: ModelOverrides) {
    this.#isBusy = isBusy;
    this.#models = models;
  }

  /** An empty `version` starts no replay. */
  get(key: string, version: string, gather: Gather): Versioned<ReviewState> {
    const job = this.#jobs.get(key) ?? { version: "", state: { progress: 0 }, revision: 0, restUntil: 0, askedAt: 0 };
    this.#jobs.set(key, job);
    job.askedAt = performance.now();
    if (version && job.version !== version && performance.now() >= job.restUntil)
      void this.#run(key, job, version, gather);
    return { version: `${key} ${job.revision}`, value: job.state };
  }

  close(): void {
    this.#closing.abort();
  }

  async #run(key: string, job: Job, version: string, gather: Gather): Promise<void> {
    let started = performance.now();
    Object.assign(job, { version, restUntil: Number.POSITIVE_INFINITY });
    const show = (state: ReviewState) => Object.assign(job, { state, revision: ++this.#revisions });
    const { signal } = this.#closing;
    const giveWay = async () => {
      await setImmediate(undefined, { signal });
      const unaskedMs = () => performance.now() - job.askedAt;
      while (this.#isBusy() || unaskedMs() > INTEREST_MS) {
        if (unaskedMs() > PATIENCE_MS) throw new Error("Nobody is waiting for it.");
        await setTimeout(WAIT_MS, undefined, { signal });
        started += WAIT_MS;
      }
    };
    // A later replay leaves the earlier figures in view until it has ended.
    const showFirst = (more: ReviewState) => job.state.progress !== undefined && show({ ...job.state, ...more });
    try {
      await giveWay();
      const reviewed = await review(await gather(() => signal.throwIfAborted()), {
        models: this.#models,
        whatIf: true,
        onAdvice: (advised) => showFirst({ review: advised }),
        giveWay,
        onProgress: (done, total) => showFirst({ progress: done / total }),
      });
      show({ review: reviewed });
    } catch (error) {
      if (performance.now() - job.askedAt > PATIENCE_MS) this.#jobs.delete(key);
      else show({ error: messageOf(error) });
    }
    job.restUntil = performance.now() + (performance.now() - started) * (DUTY - 1);
  }
}
