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
const PARTS = /(\r*\n|\r+)/;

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
  const parts = withoutColour(output).split(PARTS);
  const lines: Line[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const text = parts[index] ?? "";
    const end = parts[index + 1] ?? "";
    if (text === "" && end === "") break;
    const prefix = CI_PREFIX.exec(text)?.[0] ?? "";
    const body = text.slice(prefix.length).trimEnd();
    const alarm = isAlarm(body) || prefix.endsWith("[error]") || prefix.endsWith("[warning]");
    lines.push({ text, body, end, alarm });
  }
  return lines;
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
