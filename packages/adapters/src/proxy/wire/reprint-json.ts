import { isObject, type Json } from "./json.ts";

/** An element's place in its array. Copies made by spreading keep it, and JSON never shows it. */
const PLACE = Symbol("place");
type Placed = Json & { [PLACE]?: number };

/** Lets `reprintJson` find the source of an edited copy of a message or a block. */
export function markPlaces(list: unknown): void {
  if (!Array.isArray(list)) return;
  list.forEach((element: unknown, index) => {
    if (!isObject(element)) return;
    (element as Placed)[PLACE] = index;
    markPlaces(element.content ?? element.output);
  });
}

const STRUCTURE = /["[\]{}]/g;
const SCALAR_END = /[,\]} \t\r\n]|$/g;
const NEXT_TOKEN = /[^,: \t\r\n]/g;

function find(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  const match = pattern.exec(text);
  if (!match) throw new Error("its JSON ends early");
  return match.index;
}

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let slashes = 0;
    while (text.charCodeAt(quote - 1 - slashes) === 0x5c) slashes++;
    if (slashes % 2 === 0) return quote + 1;
  }
  throw new Error("its JSON ends early");
}

function endOfValue(text: string, start: number): number {
  if (!'"[{'.includes(text.charAt(start))) return find(SCALAR_END, text, start);
  let depth = 0;
  let at = start;
  do {
    at = find(STRUCTURE, text, at);
    if (text[at] === '"') at = endOfString(text, at);
    else depth += "[{".includes(text.charAt(at++)) ? 1 : -1;
  } while (depth > 0);
  return at;
}

/** The text of each element of an array, or of each key and each value of an object in turn. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let at = find(NEXT_TOKEN, text, find(STRUCTURE, text, 0) + 1);
  while (!"]}".includes(text.charAt(at))) {
    const end = endOfValue(text, at);
    pieces.push(text.slice(at, end));
    at = find(NEXT_TOKEN, text, end);
  }
  return pieces;
}

function reprintArray(text: string, before: unknown[], after: unknown[]): string {
  const pieces = piecesOf(text);
  const elements = after.map((element) => {
    const place = (isObject(element) ? (element as Placed)[PLACE] : before.indexOf(element)) ?? -1;
    const piece = pieces[place];
    return piece === undefined ? JSON.stringify(element) : reprintJson(piece, before[place], element);
  });
  return `[${elements.join(",")}]`;
}

function reprintObject(text: string, before: Json, after: Json): string {
  const pieces = piecesOf(text);
  const members = new Map<string, string>();
  for (let at = 0; at < pieces.length; at += 2) {
    const [label = "", piece = ""] = pieces.slice(at, at + 2);
    members.set(JSON.parse(label), piece);
  }
  const keys = [...new Set([...members.keys(), ...Object.keys(after)])].filter((key) => Object.hasOwn(after, key));
  const printed = keys.map((key) => {
    const piece = members.get(key);
    const value = piece === undefined ? JSON.stringify(after[key]) : reprintJson(piece, before[key], after[key]);
    return `${JSON.stringify(key)}:${value}`;
  });
  return `{${printed.join(",")}}`;
}

/**
 * Prints `after`, a copy-on-write edit of `before`, which was parsed from `text`. What was not edited keeps its
 * spelling: `JSON.stringify` would round large integers, respell numbers and reorder keys that look like numbers.
 */
export function reprintJson(text: string, before: unknown, after: unknown): string {
  if (after === before) return text;
  if (Array.isArray(before) && Array.isArray(after)) return reprintArray(text, before, after);
  if (isObject(before) && isObject(after)) return reprintObject(text, before, after);
  return JSON.stringify(after);
}
