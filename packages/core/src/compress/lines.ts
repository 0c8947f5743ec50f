import { isAlarm } from "./rules/alarms.ts";

export interface Line {
  /** Without colour codes. */
  readonly text: string;
  /** What rules match: the text without what a CI system puts before it, and without trailing space. */
  readonly body: string;
  /** The line break, which is a bare "\r" if the next line is drawn over this one. */
  readonly end: string;
  /** It reports a failure, an error or a warning. */
  readonly alarm: boolean;
  /** Added by a filter: a line of its own, before this one. */
  readonly heading?: string;
  /** Added by a filter: what a marker says, after this line. */
  readonly note?: string;
}

export const MARKER = "[contextclaw";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are the codes to remove
const COLOUR = /\x1b(?:\[\??[\d;]*[JKhlm]|\(B)/g;
const MOVES = /(?:\x1b\[[\d;]*[A-HSTfsu]){1,99}/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above
/** To the first column, or to another row. */
const STARTS_OVER = /\[[01]?G|[ABEFHf]/;
const CI_PREFIX = /^(?:[^\t]{1,99}\t[^\t]{1,99}\t)?\ufeff?\[?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z\]?(?: |$)(?:##\[\w+\])?/;
const SHORTEST_PREFIX = "2000-01-01T00:00:00Z".length;

const atEdge = (text: string, index: number): boolean => "\r\n".includes(text[index] ?? "\n");

/** Cursor movements go too. One between two pieces of text keeps them apart: joined, they would say something else. */
export function withoutColour(text: string): string {
  if (!text.includes("\x1b")) return text;
  const plain = text.replace(COLOUR, "");
  return plain.replace(MOVES, (codes, at: number) => {
    if (atEdge(plain, at - 1) || atEdge(plain, at + codes.length)) return "";
    return STARTS_OVER.test(codes) ? "\r" : " ";
  });
}

export function movesInsideLine(text: string): boolean {
  if (!text.includes("\x1b")) return false;
  const plain = text.replace(COLOUR, "");
  return plain.includes("\x1b") && withoutColour(plain).length !== plain.replace(MOVES, "").length;
}

export function toLines(output: string): Line[] {
  const plain = withoutColour(output);
  const lines: Line[] = [];
  let previous: Line | undefined;
  // Searching for the next of each is several times faster than splitting by a pattern.
  let feed = -1;
  let carriage = -1;
  const next = (character: string, from: number) => (plain.indexOf(character, from) + 1 || plain.length + 1) - 1;
  for (let start = 0; start < plain.length; ) {
    if (feed < start) feed = next("\n", start);
    if (carriage < start) carriage = next("\r", start);
    const stop = Math.min(feed, carriage);
    let after = stop;
    while (plain[after] === "\r") after++;
    if (plain[after] === "\n") after++;
    const text = plain.slice(start, stop);
    const end = plain.slice(stop, after);
    previous = previous?.text === text ? { text, body: previous.body, end, alarm: previous.alarm } : toLine(text, end);
    lines.push(previous);
    start = after;
  }
  return lines;
}

function toLine(text: string, end: string): Line {
  const prefix = (text.length >= SHORTEST_PREFIX && CI_PREFIX.exec(text)?.[0]) || "";
  const body = text.slice(prefix.length).trimEnd();
  const tagged = prefix !== "" && (prefix.endsWith("[error]") || prefix.endsWith("[warning]"));
  return { text, body, end, alarm: tagged || isAlarm(body) };
}

export function fromLines(lines: readonly Line[]): string {
  let output = "";
  for (const { heading, text, end, note } of lines) {
    if (heading !== undefined) output += `${heading}\n`;
    output += note ? `${text}\n${MARKER}: ${note}]\n` : text + end;
  }
  return output;
}

export const indentOf = ({ body }: Line): number => body.length - body.trimStart().length;

/** The filters get through a part of this size without a pause that anyone notices, and in bounded memory. */
export const PART = { characters: 500_000, lines: 50_000 };

const LINES = new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n?|\\n)){1,${PART.lines}}`);

/** Cuts long output between lines. Most output is one part. A line too long for a part is yielded with all after it. */
export function* partsOf(output: string): Generator<string> {
  for (let start = 0; start < output.length; ) {
    const left = output.length - start;
    let length = left <= PART.lines ? left : wholeLines(output.slice(start, start + PART.characters)) || left;
    if (output.startsWith("\r\n", start + length - 1)) length++;
    // A last line without a break belongs to the lines before it.
    if (left <= PART.characters && !/[\r\n]/.test(output.slice(start + length))) length = left;
    yield output.slice(start, start + length);
    start += length;
  }
}

const wholeLines = (text: string): number => LINES.exec(text)?.[0].length ?? 0;

export const isOversized = (part: string): boolean => part.length > PART.characters + 1;
