/** Picks lines from an original: by range, and among those by pattern or by query. */
import { ContextClawError, clip, createYielder, type Line, lineBatches } from "@contextclaw/core";
import { findLines } from "../search/passages.ts";
import { LONG_LINE_CHARS, type Matches, type Pattern } from "./match-pattern.ts";
import { layersOf, WRAPPER_LINE } from "./readings.ts";

const CONTEXT_LINES = 2;
const CONTEXT_CHARS = 1000;

export interface Range {
  startLine?: number;
  endLine?: number;
  /** So many lines from the start or from the end, whatever their numbers. */
  head?: number;
  tail?: number;
}

export interface Selection extends Range {
  pattern?: Pattern;
  query?: string;
  /** The most matches to show. */
  limit?: number;
  /** How many lines to show on either side of a match. */
  context?: number;
}

type Batches = () => Iterable<Line[]>;

export const isRanged = ({ startLine, endLine, head, tail }: Range): boolean =>
  (startLine ?? endLine ?? head ?? tail) !== undefined;

async function forEachLine(batches: Batches, visit: (line: Line, at: number) => void): Promise<void> {
  const yieldIfBusy = createYielder();
  let at = 0;
  for (const batch of batches()) {
    for (const line of batch) visit(line, at++);
    await yieldIfBusy();
  }
}

/** Numbers are those that the lines came with. If no line has one in the range, they count from the text's start. */
async function linesIn(text: string, { startLine = 1, endLine = Infinity, head, tail }: Range): Promise<Batches> {
  if (startLine > endLine)
    throw new ContextClawError("INVALID_INPUT", `startLine (${startLine}) is after endLine (${endLine}).`);
  const isWithin = (number: number) => number >= startLine && number <= endLine;
  let [count, first, last, isByNumber] = [0, Infinity, 0, false];
  await forEachLine(
    () => lineBatches(text),
    ({ number }) => {
      [count, first, last] = [count + 1, Math.min(first, number || first), Math.max(last, number)];
      isByNumber ||= isWithin(number);
    },
  );
  if (!isByNumber && startLine > count) {
    const has = last > 0 ? `lines ${first} to ${last}` : "no lines";
    throw new ContextClawError("INVALID_INPUT", `No line is in that range: the item has ${has}.`);
  }
  const isWanted = ({ number }: Line, place: number): boolean => {
    if (head || tail) return place <= (head ?? 0) || place > count - (tail ?? 0);
    return isWithin(isByNumber ? number : place);
  };
  return function* () {
    let place = 0;
    for (const batch of lineBatches(text)) yield batch.filter((line) => isWanted(line, ++place));
  };
}

async function withContext(batches: Batches, matches: Matches, { context = CONTEXT_LINES, limit }: Selection) {
  const places = [...matches.keys()].sort((a, b) => a - b).slice(0, limit);
  const shown: string[] = [];
  let next = 0;
  await forEachLine(batches, ({ number, original }, at) => {
    if (at > (places[next] ?? Infinity)) next += 1;
    const distance = Math.min((places[next] ?? Infinity) - at, at - (places[next - 1] ?? -Infinity));
    if (distance <= context) shown.push(`${number}: ${matches.get(at) ?? clip(original, CONTEXT_CHARS)}`);
  });
  return matches.size > places.length ? [...shown, `… ${matches.size - places.length} more lines match.`] : shown;
}

/** The lines of a range as they are, or the matches, each after its number. Undefined if nothing matches. */
export async function select(original: string, selection: Selection): Promise<string | undefined> {
  const { pattern, query = "" } = selection;
  const { text, wrapper } = layersOf(original);
  const batches = isRanged(selection) ? await linesIn(text, selection) : () => lineBatches(text);
  if (!pattern && !query) {
    const lines: string[] = [];
    await forEachLine(batches, (line) => lines.push(line.original));
    return lines.join("\n");
  }
  const find = (among: Batches) => pattern?.find(among) ?? findLines(among(), query, LONG_LINE_CHARS);
  const unnumbered = async (among: string) =>
    Array.from((await find(() => lineBatches(among))).values(), (line) => `${WRAPPER_LINE}: ${line}`);
  let shown = await withContext(batches, await find(batches), selection);
  if (wrapper && !isRanged(selection)) {
    shown = shown.concat(await unnumbered(wrapper));
    // A match may begin in the wrapper and end in the text.
    if (shown.length === 0 && pattern) shown = await unnumbered(original);
  }
  return shown.length > 0 ? shown.join("\n") : undefined;
}
