/** The other ways to read a stored text: with its escapes undone, and without the JSON that a host put around it. */
import { stripVTControlCharacters } from "node:util";
import { unwrapText } from "@contextclaw/core";

/** A tool's JSON, in a result's JSON, in a script's JSON, and one to spare. */
const MAX_NESTING = 4;

/** JSON's escapes, the octal bytes in which git quotes a file's name, and the bytes of a URL beyond ASCII. */
const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])|(?:\\[23][0-7]{2}){2,400}|(?:%[89a-fA-F][\da-fA-F]){2,400}/g;

function decode(escaped: string): string {
  if (escaped.startsWith("%")) return Buffer.from(escaped.replaceAll("%", ""), "hex").toString();
  if (!/^\\\d/.test(escaped)) return JSON.parse(`"${escaped}"`);
  const bytes = escaped.slice(1).split("\\");
  return Buffer.from(bytes.map((octal) => Number.parseInt(octal, 8))).toString();
}

/** It parses nothing, so it also reads JSON that is cut off, or that stands among other text. */
const unescapeOnce = (text: string): string => text.replace(ESCAPE, decode);

export const withoutColours = (text: string): string => (text.includes("\x1b") ? stripVTControlCharacters(text) : text);

/** The text with one level of escapes undone, then two, and so on. Only the reader knows which is meant: `C:\new`. */
export function decodings(text: string): string[] {
  const levels: string[] = [];
  for (let level = text; levels.length < MAX_NESTING; ) {
    const next = withoutColours(unescapeOnce(level));
    if (next === level) break;
    levels.push(next);
    level = next;
  }
  return levels;
}

/** The closing quote is optional, so that an open string is passed over once, and not again from each quote in it. */
const STRING = /"([^"\\\n]*(?:\\.[^"\\\n]*)*)"?/g;
/** A shorter string may be a field of its own whose value the text happens to mention. */
const MIN_COPY_CHARS = 100;

function withoutCopies(wrapped: string, text: string, depth = 0): string {
  if (wrapped.includes(text)) return wrapped.replace(text, "…");
  if (depth === MAX_NESTING) return wrapped;
  return wrapped.replace(STRING, (literal, content: string) => {
    if (content.length < MIN_COPY_CHARS) return literal;
    const value = unescapeOnce(content);
    return `"${text.includes(value) ? "…" : withoutCopies(value, text, depth + 1)}"`;
  });
}

export interface Layers {
  /** The text whose lines a range counts. */
  text: string;
  /** The fields around that text, or "" if the original is nothing else. */
  wrapper: string;
}

/** Lines of JSON around one long line, such as a description, are a file's own and no wrapper. */
export function countedText(original: string): string {
  const inner = unwrapText(original);
  return !inner.includes("\n") && original.includes("\n") ? original : inner;
}

export function layersOf(original: string): Layers {
  const text = countedText(original);
  return { text, wrapper: text === original ? "" : withoutCopies(original, text) };
}

/** Stands where a line's number would, before a line that no range reaches. */
export const WRAPPER_LINE = "wrapper";
