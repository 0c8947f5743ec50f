import type { Line } from "../lines.ts";
import type { Filter } from "./filter.ts";

/** Over twice the length of the marker that takes their place. */
const MIN_SAVED = 200;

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
    if (characters < MIN_SAVED || count < 2) kept.push(line);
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
