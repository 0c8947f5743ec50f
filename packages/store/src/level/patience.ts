/** How long a holder that has been waited for in vain is not waited for again. */
const GIVE_UP_MS = 15_000;
/** A queue that moves is waited in for this many times as long as one that does not. */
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
