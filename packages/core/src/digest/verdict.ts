import { startOf } from "../text.ts";
import { excerptWithin } from "./lines.ts";

const FAILURE =
  /\b(FAIL(ED|URE)?|ERROR|ERR!|panic:|[Ff]atal:|error(\[\w+\]| TS\d+)?:|\w*(Error|Exception):|not ok)(?!\w)|^\s*[✗✖×●] /;
const TALLY =
  /\b\d+ (passed|failed|passing|failing|tests?|errors?|issues?|problems?|files? changed)\b|^(ok|PASS|BUILD \w+)\b/;

const matching = (lines: string[], pattern: RegExp): number[] =>
  lines.flatMap((line, index) => (pattern.test(startOf(line, 200)) ? index : []));

/** How a run ended, and what failed. */
export function verdict(text: string, chars: number): string {
  const lines = text.trimEnd().split("\n");
  const last = lines.length - 1;
  // One error often fails many tests, and is worth one line.
  const failures = [...new Map(matching(lines, FAILURE).map((index) => [lines[index], index])).values()].slice(0, 20);
  return excerptWithin(lines, [...matching(lines, TALLY).slice(-1), ...failures, 0, last], chars);
}

/** The line that names the error. */
export function errorLine(text: string, chars: number): string {
  const lines = text.trimEnd().split("\n");
  const failures = matching(lines, FAILURE);
  return excerptWithin(
    lines,
    failures.length > 0 ? [...failures.slice(0, 1), ...failures.slice(-1)] : [0],
    Math.max(chars, 160),
  );
}
