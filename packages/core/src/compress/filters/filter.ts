import type { CommandClass } from "../classify-command.ts";
import { indentOf, type Line } from "../lines.ts";
import { ANY_STEP } from "../rules/ceremony.ts";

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

const MAX_FOLLOWING = 40;
/** The source excerpt under a compiler's message. */
const GUTTER = /^\d+ +\|/;
/** pytest indents all lines of a warning's message alike. */
const PYTHON_WARNING = /:\d+: \w*Warning: /;

/** For each line: whether it is an alarm, is indented under one, or is the heading (such as a file name) above one. */
export function alarmsInContext(
  lines: readonly Line[],
  isAlarm = (line: Line, _index: number) => line.alarm,
): boolean[] {
  const keep = lines.map(isAlarm);
  let heading = -1;
  let depth = 0;
  let following = 0;
  for (const [index, line] of lines.entries()) {
    const indent = indentOf(line);
    if (line.body === "" || indent === 0) heading = line.body === "" ? -1 : index;
    if (keep[index]) {
      if (heading >= 0) keep[heading] = true;
      depth = following > 0 ? Math.min(depth, indent) : indent;
      if (depth > 0 && depth === indent && PYTHON_WARNING.test(line.body)) depth--;
      following = MAX_FOLLOWING;
    } else if (following > 0 && (indent > depth || GUTTER.test(line.body)) && !ANY_STEP.test(line.body)) {
      keep[index] = true;
      following--;
    } else following = 0;
  }
  return keep;
}
