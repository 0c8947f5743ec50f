import type { Line } from "../lines.ts";
import type { Filter } from "./filter.ts";

/** Twice the length of the marker that takes their place. */
const MIN_SAVED = 100;

export const foldRuns: Filter = (lines) => {
  const kept: Line[] = [];
  let start = 0;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    if (next?.text === line.text && !line.note && !next.note && !next.heading) continue;
    const first = lines[start] ?? line;
    const count = index - start + 1;
    if (count > 2 && line.body !== "" && (count - 1) * (line.text.length + 1) >= MIN_SAVED)
      kept.push({ ...first, note: `the line above, ${count} times in all` });
    else for (let at = start; at <= index; at++) kept.push(lines[at] ?? line);
    start = index + 1;
  }
  return kept.length < lines.length ? { lines: kept, reason: "repeats" } : undefined;
};
