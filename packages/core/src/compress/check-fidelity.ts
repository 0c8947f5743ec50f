import { ROW_INDENT } from "./filters/group-matches.ts";
import { type Line, MARKER } from "./lines.ts";
import { type Ceremony, noiseIn } from "./rules/ceremony.ts";
import { isBareSpinner, staleFrames } from "./rules/redraws.ts";
import { PASSING_TEST } from "./rules/test-runners.ts";
import { withoutStamp } from "./rules/volatile.ts";

export type Fidelity =
  | { faithful: false; problem: string }
  /** `lossy`: more than pure ceremony and counted, exact repeats is gone, so the original must be stored. */
  | { faithful: true; lossy: boolean };

interface Origin {
  testRun?: boolean;
  /** The rules of the one tool that printed it. */
  ceremony?: Ceremony | undefined;
}

interface Alignment {
  /** The source's lines that are not shown. */
  missing: Line[];
  /** The shown lines that a marker follows. The marker may say how often each was repeated. */
  counted: Line[];
  regrouped: boolean;
}

/**
 * Judges the text that would go out, and trusts no filter. Each of its lines must be a marker or a whole line of the
 * source, in the source's order, and each alarm of the source must be among them, or a counted repeat of one.
 */
export function checkFidelity(source: readonly Line[], shown: string, { testRun, ceremony }: Origin = {}): Fidelity {
  const alignment = align(source, shown.split(/\r*\n|\r+/));
  if (!alignment) return { faithful: false, problem: "a line was changed, added or moved" };
  const { missing, counted, regrouped } = alignment;

  const alarms = missing.filter(({ alarm, body }) => alarm && !(testRun && PASSING_TEST.test(body)));
  const countedAlarms = new Set(
    counted.flatMap(({ alarm, text }) => (alarm && alarms.length ? withoutStamp(text) : [])),
  );
  if (alarms.some(({ text }) => !countedAlarms.has(withoutStamp(text))))
    return { faithful: false, problem: "an error or warning line was lost" };

  const restated = new Set([...counted, ...staleFrames(source)].map(({ text }) => text));
  const noise = ceremony && noiseIn(source, ceremony);
  const saysNothing = (line: Line) =>
    line.body === "" || restated.has(line.text) || noise?.test(line.body) || isBareSpinner(line);
  return { faithful: true, lossy: regrouped || !missing.every(saysNothing) };
}

function align(source: readonly Line[], rows: readonly string[]): Alignment | undefined {
  const missing: Line[] = [];
  const shown: Line[] = [];
  let beforeMarker = 0;
  let path: string | undefined;
  let next = 0;
  for (const [index, row] of rows.entries()) {
    if (row.startsWith(MARKER)) beforeMarker = shown.length;
    if (row === "" || row.startsWith(MARKER)) continue;
    for (let line = source[next]; ; line = source[++next]) {
      if (!line) return undefined;
      if (line.text === row || isRow(line, path, row)) {
        shown.push(line);
        next++;
        break;
      }
      if (row.endsWith(":") && isRow(line, row.slice(0, -1), rows[index + 1] ?? "")) {
        path = row.slice(0, -1);
        break;
      }
      missing.push(line);
    }
  }
  return { missing: missing.concat(source.slice(next)), counted: shown.slice(0, beforeMarker), regrouped: !!path };
}

/** Whether `row`, under the heading `path`, spells out this search result. */
function isRow({ text }: Line, path: string | undefined, row: string): boolean {
  if (path === undefined || text.length !== path.length + 1 + row.length - ROW_INDENT.length) return false;
  const rest = row.slice(ROW_INDENT.length);
  return row.startsWith(ROW_INDENT) && (text === `${path}:${rest}` || text === `${path}-${rest}`);
}
