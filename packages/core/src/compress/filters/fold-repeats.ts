/** Folds what is printed again: one line many times in a row, or a stretch of lines that was shown before. */
import type { Line } from "../lines.ts";
import { withoutStamp } from "../rules/volatile.ts";
import type { Filter, Filtered } from "./filter.ts";

/** Twice the length of the marker that takes their place. */
const MIN_RUN_CHARS = 100;

export const foldRuns: Filter = (lines) => fold(lines, (a, b) => a.text === b.text);

/** Lines are as identical with a CI system's timestamps before them as without. */
export const foldStampedRuns: Filter = (lines, run) =>
  run.kind === "test" || run.kind === "task"
    ? fold(lines, (a, b) => a.body === b.body && (a.text === b.text || withoutStamp(a.text) === withoutStamp(b.text)))
    : foldRuns(lines, run);

function fold(lines: readonly Line[], same: (a: Line, b: Line) => boolean): Filtered | undefined {
  const kept: Line[] = [];
  let start = 0;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    if (next && same(line, next) && !line.note && !next.note && !next.heading) continue;
    const first = lines[start] ?? line;
    const count = index - start + 1;
    if (count > 2 && line.body !== "" && (count - 1) * (line.text.length + 1) >= MIN_RUN_CHARS)
      kept.push({ ...first, note: `the line above, ${count} times in all` });
    else for (let at = start; at <= index; at++) kept.push(lines[at] ?? line);
    start = index + 1;
  }
  return kept.length < lines.length ? { lines: kept, reason: "repeats" } : undefined;
}

/** Over twice the length of the marker that takes their place. */
const MIN_STRETCH_CHARS = 200;

/**
 * One broken fixture fails many tests, and each prints the same trace. A stretch that was shown before is cut to its
 * first line and a count. It ends at an alarm, so each failure keeps its own error line.
 */
export const foldStretches: Filter = (lines, { kind }) => {
  if (kind !== "test" && kind !== "task") return undefined;
  const firstSeen = new Map<string, number>();
  const kept: Line[] = [];
  let measuredTo = 0;
  for (let index = 0, line = lines[0]; line; line = lines[++index]) {
    const first = firstSeen.get(line.body);
    if (first === undefined) firstSeen.set(line.body, index);
    if (first === undefined || line.body === "" || line.note || index < measuredTo) {
      kept.push(line);
      continue;
    }
    const { count, characters } = repeatAfter(lines, first, index);
    measuredTo = index + count;
    if (characters < MIN_STRETCH_CHARS || count < 2) kept.push(line);
    else {
      kept.push({ ...line, note: `${count} lines, the same as follow the line above where it first appears` });
      index += count;
    }
  }
  return kept.length < lines.length ? { lines: kept, reason: "repeated traces" } : undefined;
};

/** How far the lines after `again` repeat those after `first`. */
function repeatAfter(lines: readonly Line[], first: number, again: number): { count: number; characters: number } {
  let characters = 0;
  for (let count = 0; ; count++) {
    const earlier = lines[first + count + 1];
    const later = lines[again + count + 1];
    const repeats = later && earlier?.body === later.body && !later.alarm && !later.note && !earlier.note;
    if (!repeats || first + count + 1 === again) return { count, characters };
    characters += later.text.length + 1;
  }
}
