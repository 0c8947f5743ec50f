/** Finds the places in a text that hold a query's terms, and shows them. */
import { clip, createYielder, type Line } from "@contextclaw/core";
import { decodings } from "../recall/readings.ts";
import { spansOf } from "./spans.ts";
import { byRarity, type Term, termsIn, termsOf, weightOf } from "./terms.ts";
import { plainForm } from "./words.ts";

/** A longer line counts as several, since words that are far apart in it have little to do with each other. */
const PASSAGE_CHARS = 600;
const EXCERPT_CHARS = 200;
const LEAD_CHARS = 80;
const MAX_LINES = 20;

export interface Passage {
  /** As it is stored, or with its escapes undone if it then holds more terms. */
  text: string;
  terms: Term[];
  startsLine: boolean;
}

export function passagesIn(line: string, terms: readonly Term[]): Passage[] {
  return [...spansOf(line, PASSAGE_CHARS)].flatMap(({ start, end }) => {
    const stored = line.slice(start, end);
    const forms = [stored, ...(decodings(stored).at(-1)?.split("\n") ?? [])];
    const best = forms
      .map((text, at) => ({ text, terms: termsIn(plainForm(text), terms), startsLine: start === 0 && at <= 1 }))
      .reduce((one, other) => (weightOf(other.terms) > weightOf(one.terms) ? other : one));
    return best.terms.length > 0 ? best : [];
  });
}

/** Folding changes a text's length, so the place is that of the shortest start of the text that has the term. */
function placeOf({ needle }: Term, text: string): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (plainForm(text.slice(0, middle)).includes(needle)) high = middle;
    else low = middle + 1;
  }
  return low - needle.trim().length;
}

/** One short line around the passage's weightiest term. */
export function excerptOf({ text, terms, startsLine }: Passage): string {
  const weightiest = terms.reduce((one, other) => (other.weight > one.weight ? other : one));
  const from = text.length <= EXCERPT_CHARS ? 0 : Math.max(0, placeOf(weightiest, text) - LEAD_CHARS);
  return `${from > 0 || !startsLine ? "…" : ""}${clip(text.slice(from).trim(), EXCERPT_CHARS).toWellFormed()}`;
}

/** The lines of one item that match a query best, by their place among those given. A long one is shown in excerpts. */
export async function findLines(batches: Iterable<Line[]>, query: string, longChars: number) {
  const yieldIfBusy = createYielder();
  const terms = termsOf(query);
  const found: { at: number; original: string; passage: Passage }[] = [];
  let count = 0;
  for (const batch of batches) {
    for (const { original } of batch) {
      for (const passage of passagesIn(original, terms)) found.push({ at: count, original, passage });
      count += 1;
    }
    await yieldIfBusy();
  }
  const having = (term: Term) => found.filter(({ passage }) => passage.terms.includes(term)).length;
  const rarity = new Map(terms.map((term) => [term, byRarity(term, having(term), count + found.length).weight]));
  const ranked = found
    .map((each) => ({ ...each, score: each.passage.terms.reduce((sum, term) => sum + (rarity.get(term) ?? 0), 0) }))
    .sort((a, b) => b.score - a.score);
  const lines = new Map<number, string>();
  for (const { at, original, passage, score } of ranked.slice(0, MAX_LINES)) {
    if (score < (ranked[0]?.score ?? 0) / 2) break;
    lines.set(at, original.length > longChars ? `${lines.get(at) ?? ""}${excerptOf(passage)}` : original);
  }
  return lines;
}
