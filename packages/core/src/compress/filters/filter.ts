import type { CommandClass } from "../classify-command.ts";
import type { Line } from "../lines.ts";

export interface Run extends CommandClass {
  succeeded: boolean;
  /** Whether the original can be stored. If not, only pure ceremony and exact repeats may go. */
  mayOmit: boolean;
  /** The lines are one part of a longer output. */
  partial?: boolean;
}

export interface Filtered {
  lines: readonly Line[];
  /** What went, as the marker names it. */
  reason: string;
  /** The lines are a test run's, so that a passing test whose name says "error" is no alarm. */
  testRun?: boolean;
}

/** Undefined if it finds nothing to do. Linear in the length of the lines. */
export type Filter = (lines: readonly Line[], run: Run) => Filtered | undefined;

/** Drops the lines that match, but never an alarm. */
export function without(
  lines: readonly Line[],
  reason: string,
  matches: (line: Line, index: number) => boolean,
): Filtered | undefined {
  const goes = (line: Line, index: number) => !line.alarm && matches(line, index);
  const first = lines.findIndex(goes);
  return first < 0 ? undefined : { lines: lines.filter((line, index) => index < first || !goes(line, index)), reason };
}
