import { startsWithAny } from "../../text.ts";
import { indentOf, type Line } from "../lines.ts";
import { withoutBookkeeping, withoutStamp } from "../rules/volatile.ts";
import type { Filter } from "./filter.ts";

const SAMPLE = 200;
/** An error is collapsed only from this many repeats on, because the time of each may matter. */
const MIN_ALARMS = 6;
const MIN_OTHERS = 3;

const ENTRY = startsWithAny(
  /(?:\S+ +\| )?\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} [ \d]\d )?\d\d:\d\d:\d\d/,
  /\[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR)\b|(?:time|ts|level)=/,
  /\{.{0,200}"(?:level|severity)":|\S+ \S+ \S+ \[[^\]]{15,30}\] "[A-Z]+ /,
);

/** A line with those that continue it, such as a stack trace, and how often the like was seen. */
interface Entry {
  lines: Line[];
  alarm: boolean;
  /** `first` and `last` are places in the log. */
  likes: { count: number; first: number; last: number };
}

export const dedupeLog: Filter = (lines, { kind }) => {
  // A CI system puts a timestamp before every line of a task's output, so there timestamps do not show that it is a log.
  const stamped = looksLikeLog(lines, kind === "task" || kind === "test" ? "body" : "text");
  if (!stamped && kind !== "log") return undefined;
  const kept: Line[] = [];
  // Where the newest of the sets that have ended is shown.
  let newestShown = -1;
  for (const [place, entry] of countLikes(toEntries(lines, stamped)).entries()) {
    const { count, first, last } = entry.likes;
    const folds = count >= (entry.alarm ? MIN_ALARMS : MIN_OTHERS);
    // A set is shown again at its end if the log would otherwise seem to end differently: "down" after "up, down, up".
    const shown = !folds || place === first || (place === last && first < newestShown);
    if (place === last) newestShown = shown ? place : first;
    if (!shown) continue;
    const note = folds && place === first && `${count} entries like the one above`;
    for (const line of entry.lines)
      kept.push(note && line === entry.lines.at(-1) && line.body !== "" ? { ...line, note } : line);
  }
  return kept.length < lines.length
    ? { lines: kept, reason: "log entries that differ only in time, id or path" }
    : undefined;
};

function looksLikeLog(lines: readonly Line[], part: "text" | "body"): boolean {
  const step = Math.ceil(lines.length / SAMPLE);
  const sample = lines.filter((line, index) => index % step === 0 && line.body !== "" && indentOf(line) === 0);
  return sample.filter((line) => ENTRY.test(line[part])).length > sample.length * 0.6;
}

function toEntries(lines: readonly Line[], stamped: boolean): Line[][] {
  const entries: Line[][] = [];
  for (const line of lines) {
    const previous = entries.at(-1);
    const continues = line.body !== "" && (indentOf(line) > 0 || (stamped && !ENTRY.test(line.text)));
    if (previous && previous[0]?.body !== "" && continues) previous.push(line);
    else entries.push([line]);
  }
  return entries;
}

function countLikes(groups: Line[][]): Entry[] {
  const seen = new Map<string, Entry["likes"]>();
  return groups.map((lines, place) => {
    const alarm = lines.some((line) => line.alarm);
    // Two errors that differ in an id or a path are different errors.
    const gist = alarm ? withoutStamp : withoutBookkeeping;
    const key = `${alarm}${lines.map(({ text }) => gist(text)).join("\n")}`;
    const likes = seen.get(key) ?? { count: 0, first: place, last: place };
    if (likes.count++ === 0) seen.set(key, likes);
    likes.last = place;
    return { lines, alarm, likes };
  });
}
