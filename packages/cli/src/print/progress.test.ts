import { expect, onTestFinished, test, vi } from "vitest";
import { progress } from "./progress.ts";

function framesOf(isTTY: boolean, ms: number): string[] {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const frames = [];
  const bar = progress("Reading", { isTTY, write: (text) => frames.push(text) > 0 });
  vi.advanceTimersByTime(ms);
  bar.update(1, 2);
  bar.stop();
  return frames;
}

test("the bar shows only on a terminal and on long work, and is wiped at the end", () => {
  expect(framesOf(true, 1000)).toEqual([expect.stringContaining("50%"), "\r\x1b[K"]);
  expect([framesOf(true, 10), framesOf(false, 1000)]).toEqual([[], []]);
});
