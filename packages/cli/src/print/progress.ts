import { bar, percent } from "./format.ts";
import { CLEAR_LINE } from "./output.ts";

const QUIET_MS = 400;
const FRAME_MS = 100;

export interface Progress {
  update(done: number, total: number): void;
  stop(): void;
}

/** A bar on stderr, once the work has taken a moment, and only on a terminal. */
export function progress(
  label: string,
  stream: Pick<NodeJS.WriteStream, "isTTY" | "write"> = process.stderr,
): Progress {
  let nextFrame = Date.now() + QUIET_MS;
  let shown = false;
  return {
    update(done, total) {
      if (!stream.isTTY || total <= 0 || Date.now() < nextFrame) return;
      nextFrame = Date.now() + FRAME_MS;
      shown = true;
      const share = Math.min(1, done / total);
      stream.write(`${CLEAR_LINE}${label} ${bar(share, 30)} ${percent(share)}`);
    },
    stop() {
      if (shown) stream.write(CLEAR_LINE);
      shown = false;
    },
  };
}
