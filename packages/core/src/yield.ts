import { setImmediate } from "node:timers/promises";

const SLICE_MS = 25;

/** Returns a function to await inside a long loop. It lets the event loop run now and then. */
export function createYielder(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < SLICE_MS) return undefined;
    return setImmediate().then(() => {
      since = performance.now();
    });
  };
}
