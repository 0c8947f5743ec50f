import { clip, startOf } from "../text.ts";
import { READ } from "../tools/host-text.ts";

export interface Line {
  /** What a range calls it. The lines before a numbered read, such as a host's header, are all line 0. */
  number: number;
  /** Without the number that a read put before it. */
  text: string;
  /** Every character up to its line feed. */
  original: string;
}

/** No more of a text is looked at on the request path. */
export const MAX_DIGESTED_CHARS = 200_000;
const BATCH_CHARS = 50_000;
const SAMPLE_LINES = 40;

/** OpenCode writes `12: ` or `00012| `. So does `grep -n`, nearly, which is why the tag above them is required. */
const TAGGED_READ = /^(?:<path>.*\n<type>file<\/type>\n<content>|<file>)\n/;
const TAGGED_LINE_NUMBER = /^(\d{1,7})[:|](?: |$)/;

/**
 * Claude Code writes a bare number and a tab, as a table with an id column does. Only a table has a heading above its
 * rows, or the same further columns in each. From 1 and without a heading, both readings give the same numbers.
 */
function isTable(sample: string[], rows: string[]): boolean {
  const [first = ""] = rows;
  if (!/^\d+\t/.test(first)) return false;
  if (first !== sample[0]) return true;
  const widths = new Set(rows.map((row) => row.replace(/^\d+\s+/, "").split("\t").length));
  return !first.startsWith("1\t") && widths.size === 1 && !widths.has(1);
}

/** How a read numbered the text's lines, if one did. Numbers that do not count up by one are data. */
function lineNumberPrefix(text: string): RegExp | undefined {
  if (TAGGED_READ.test(text)) return TAGGED_LINE_NUMBER;
  const sample = text.split("\n", SAMPLE_LINES);
  const rows = sample.filter((line) => READ.lineNumber.test(line));
  const numbers = rows.map((row) => Number.parseInt(row, 10));
  const counting = numbers.filter((number, at) => at === 0 || number - 1 === numbers[at - 1]).length;
  const isNumbered = counting * 2 > sample.filter((line) => line.trim()).length;
  return isNumbered && !isTable(sample, rows) ? READ.lineNumber : undefined;
}

/**
 * The lines that digests and ranged recalls agree on, a batch at a time, so that a caller can pause in a huge text.
 * Lines that a read numbered keep those numbers, and what follows them counts on from there.
 */
export function* lineBatches(text: string): Generator<Line[]> {
  const prefix = lineNumberPrefix(text);
  let number = 0;
  const toLine = (original: string): Line => {
    const own = prefix?.exec(original);
    if (own) number = Number(own[1]);
    // `nl` gives a blank line no number.
    else if (!prefix || (number > 0 && original.trim())) number += 1;
    return { number, text: own ? original.slice(own[0].length) : original, original };
  };
  for (let start = 0; start < text.length; ) {
    const lineEnd = text.indexOf("\n", Math.min(start + BATCH_CHARS, text.length - 1));
    const end = lineEnd === -1 ? text.length : lineEnd;
    yield text.slice(start, end).split("\n").map(toLine);
    start = end + 1;
  }
}

/** All lines of a text's start, which bounds the time that this takes. */
export const numberLines = (text: string): Line[] => [...lineBatches(startOf(text, MAX_DIGESTED_CHARS))].flat();

/** The first of `texts` that fit in `chars`, each cut to `width`. */
export function fit(texts: Iterable<string>, chars: number, width = 160): string[] {
  const kept: string[] = [];
  let used = 0;
  for (const text of texts) {
    const line = clip(text, Math.min(width, Math.max(chars, 40)));
    used += line.length + 1;
    if (used > chars && kept.length > 0) break;
    kept.push(line);
  }
  return kept;
}

/** The chosen lines in their order, with each gap marked. */
export function excerpt(lines: readonly string[], chosen: Iterable<number>, width = 160): string {
  const out: string[] = [];
  let next = 0;
  for (const index of [...new Set(chosen)].sort((a, b) => a - b)) {
    if (index > next) out.push("…");
    out.push(clip(lines[index] ?? "", width));
    next = index + 1;
  }
  if (out.length > 0 && next < lines.length) out.push("…");
  return out.join("\n");
}

/** `excerpt` of as many of `wanted`, most wanted first, as fit in `chars`. */
export function excerptWithin(lines: readonly string[], wanted: number[], chars: number): string {
  const unique = [...new Set(wanted)].filter((index) => lines[index]?.trim());
  const width = Math.min(160, Math.max(chars, 40));
  const count = fit(
    unique.map((index) => lines[index] ?? ""),
    chars,
  ).length;
  return excerpt(lines, unique.slice(0, count), width);
}
