import type { Line } from "../lines.ts";
import { withoutTimes } from "../rules/volatile.ts";
import type { Filter, Filtered } from "./filter.ts";

/** Twice the length of the marker that takes their place. */
const MIN_SAVED = 100;

export const foldRuns: Filter = (lines) => fold(lines, (a, b) => a.text === b.text);

/** Lines are as identical with a CI system's timestamps before them as without. */
export const foldStampedRuns: Filter = (lines, run) =>
  run.kind === "test" || run.kind === "task"
    ? fold(lines, (a, b) => a.body === b.body && (a.text === b.text || withoutTimes(a.text) === withoutTimes(b.text)))
    : foldRuns(lines, run);

function fold(lines: readonly Line[], same: (a: Line, b: Line) => boolean): Filtered | undefined {
  const kept: Line[] = [];
  let start = 0;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    if (next && same(line, next) && !line.note && !next.note && !next.heading) continue;
    const first = lines[start] ?? line;
    const count = index - start + 1;
    if (count > 2 && line.body !== "" && (count - 1) * (line.text.length + 1) >= MIN_SAVED)
      kept.push({ ...first, note: `the line above, ${count} times in all` });
    else for (let at = start; at <= index; at++) kept.push(lines[at] ?? line);
    start = index + 1;
  }
  return kept.length < lines.length ? { lines: kept, reason: "repeats" } : undefined;
}
