/** Runs work one piece at a time, in order. */
export class Serial {
  #last: Promise<unknown> = Promise.resolve();
  #pending = 0;

  get idle(): boolean {
    return this.#pending === 0;
  }

  /** Resolves once all that was started so far has settled. */
  async drain(): Promise<void> {
    await this.#last;
  }

  run<T>(work: () => Promise<T>): Promise<T> {
    this.#pending++;
    const result = this.#last.then(work).finally(() => this.#pending--);
    this.#last = result.catch(() => {});
    return result;
  }
}

/** Rejects with `failure()` unless `work` settles in time. The work itself goes on. */
export function within<T>(ms: number, work: Promise<T>, failure: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    // If it was this process that stalled, the answer is already there: give it one turn to be read.
    const timer = setTimeout(() => setImmediate(() => reject(failure())), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
