/** Rejects with `failure()` unless `work` settles in time. The work itself goes on. */
export function within<T>(ms: number, work: Promise<T>, failure: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    // If it was this process that stalled, the answer is already there: give it one turn to be read.
    const timer = setTimeout(() => setImmediate(() => reject(failure())), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
