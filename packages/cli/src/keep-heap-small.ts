import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

const YOUNG_BYTES = 32 * 1024 * 1024;

/**
 * Reading transcripts makes garbage so fast that V8 would take another 100 MB for it, and be no quicker. Its size
 * limits cannot be set once Node runs, but its growth can be stopped.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=50");
  const timer = setInterval(() => {
    const young = getHeapSpaceStatistics().find((space) => space.space_name === "new_space");
    if (young && young.space_size < YOUNG_BYTES) return;
    setFlagsFromString("--semi-space-growth-factor=1");
    clearInterval(timer);
  }, 20).unref();
}
