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
}

/** While an agent is writing, replays take at most one part in this many of the time. They may run inside the gateway. */
const DUTY = 20;
const KEPT = 50;

/** Replays in the background, and answers at once with what it has. */
export class Reviews {
  readonly #jobs = new LRUCache<string, Job>({ max: KEPT });
  readonly #closing = new AbortController();
  readonly #models: ModelOverrides | undefined;
  #revisions = 0;

  constructor(models?: ModelOverrides) {
    this.#models = models;
  }

  /** An empty `version` starts no replay. */
  get(key: string, version: string, gather: Gather): Versioned<ReviewState> {
    const job = this.#jobs.get(key) ?? { version: "", state: { progress: 0 }, revision: 0, restUntil: 0 };
    this.#jobs.set(key, job);
    if (version && job.version !== version && performance.now() >= job.restUntil) void this.#run(job, version, gather);
    return { version: `${key} ${job.revision}`, value: job.state };
  }

  close(): void {
    this.#closing.abort();
  }

  async #run(job: Job, version: string, gather: Gather): Promise<void> {
    const started = performance.now();
    Object.assign(job, { version, restUntil: Number.POSITIVE_INFINITY });
    const show = (state: ReviewState) => Object.assign(job, { state, revision: ++this.#revisions });
    const { signal } = this.#closing;
    // A later replay leaves the earlier figures in view until it has ended.
    const showFirst = (more: ReviewState) => job.state.progress !== undefined && show({ ...job.state, ...more });
    try {
      const reviewed = await review(await gather(() => signal.throwIfAborted()), {
        models: this.#models,
        whatIf: true,
        onAdvice: (advised) => showFirst({ review: advised }),
        signal,
        onProgress: (done, total) => showFirst({ progress: done / total }),
      });
      show({ review: reviewed });
    } catch (error) {
      show({ error: messageOf(error) });
    }
    job.restUntil = started + (performance.now() - started) * DUTY;
  }
}
