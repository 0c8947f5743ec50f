import { setFlagsFromString } from "node:v8";

/** Reading transcripts makes garbage so fast that V8 would take another 100 MB for it, and be no quicker. */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=50");
}
