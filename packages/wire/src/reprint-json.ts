import { isRecord } from "@contextclaw/core";
import type { Json } from "./json.ts";

/** An element's place in its array. Copies made by spreading keep it, and JSON never shows it. */
const PLACE = Symbol("place");
type Placed = Json & { [PLACE]?: number };

/** Lets `reprintJson` find the source of an edited copy of a message or a block. */
export function markPlaces(list: unknown): void {
  if (!Array.isArray(list)) return;
  list.forEach((element: unknown, index) => {
    if (!isRecord(element)) return;
    (element as Placed)[PLACE] = index;
    markPlaces(element.content ?? element.output ?? element.parts);
  });
}

const STRUCTURE = /["[\]{}]/g;
const SCALAR_END = /[,\]} \t\r\n]|$/g;
const BETWEEN_TOKENS = ",: \t\r\n";

/** For each element of `after`, its place in `before`, or -1. An unmarked one is known by its identity. */
function placesOf(after: unknown[], before: unknown[]): number[] {
  const places = new Map(before.map((element, index) => [element, index]));
  return after.map(
    (element) => (isRecord(element) ? (element as Placed)[PLACE] : undefined) ?? places.get(element) ?? -1,
  );
}

/** Goes through valid JSON once, from value to value. */
class Reprinter {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Consumes the source of `before`, and returns the text of `after`. */
  value(before: unknown, after: unknown): string {
    if (after === before) return this.#take();
    const opening = this.#peek();
    if (opening === "[" && Array.isArray(before) && Array.isArray(after)) return this.#array(before, after);
    if (opening === "{" && isRecord(before) && isRecord(after)) return this.#object(before, after);
    this.#take();
    return JSON.stringify(after) ?? "null";
  }

  #array(before: unknown[], after: unknown[]): string {
    const places = placesOf(after, before);
    const byPlace = new Map(places.map((place, index) => [place, after[index]]));
    const printed: string[] = [];
    for (this.#at++; this.#peek() !== "]"; )
      printed.push(this.value(before[printed.length], byPlace.get(printed.length)));
    this.#at++;
    return `[${places.map((place, index) => printed[place] ?? JSON.stringify(after[index])).join(",")}]`;
  }

  #object(before: Json, after: Json): string {
    const printed = new Map<string, string>();
    for (this.#at++; this.#peek() !== "}"; ) {
      const key: string = JSON.parse(this.#take());
      const value = this.value(before[key], after[key]);
      if (Object.hasOwn(after, key)) printed.set(key, value);
    }
    this.#at++;
    for (const key of Object.keys(after)) if (!printed.has(key)) printed.set(key, JSON.stringify(after[key]));
    return `{${[...printed].map(([key, value]) => `${JSON.stringify(key)}:${value}`).join(",")}}`;
  }

  /** Moves to the next token, and returns its first character. */
  #peek(): string {
    for (; this.#at < this.#text.length; this.#at++) {
      const character = this.#text.charAt(this.#at);
      if (!BETWEEN_TOKENS.includes(character)) return character;
    }
    throw new Error("its JSON ends early");
  }

  /** The source of the next value. */
  #take(): string {
    const opening = this.#peek();
    const start = this.#at;
    if (opening === '"') this.#skipString();
    else if (opening === "[" || opening === "{") this.#skipContainer();
    else this.#moveTo(SCALAR_END);
    return this.#text.slice(start, this.#at);
  }

  #skipString(): void {
    const text = this.#text;
    let quote = this.#at;
    let slashes: number;
    do {
      quote = text.indexOf('"', quote + 1);
      if (quote < 0) throw new Error("its JSON ends early");
      for (slashes = 0; text.charCodeAt(quote - 1 - slashes) === 0x5c; ) slashes++;
    } while (slashes % 2 === 1);
    this.#at = quote + 1;
  }

  #skipContainer(): void {
    let depth = 0;
    do {
      this.#moveTo(STRUCTURE);
      if (this.#text[this.#at] === '"') this.#skipString();
      else depth += "[{".includes(this.#text.charAt(this.#at++)) ? 1 : -1;
    } while (depth > 0);
  }

  #moveTo(pattern: RegExp): void {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (!match) throw new Error("its JSON ends early");
    this.#at = match.index;
  }
}

/**
 * Prints `after`, a copy-on-write edit of `before`, which was parsed from `text`. What was not edited keeps its
 * spelling: `JSON.stringify` would round large integers, respell numbers and reorder keys that look like numbers.
 */
export const reprintJson = (text: string, before: unknown, after: unknown): string =>
  new Reprinter(text).value(before, after);
