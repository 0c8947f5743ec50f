import { isRecord } from "@contextclaw/core";
import type { Json } from "./json.ts";
import { JsonCursor } from "./json-cursor.ts";
import type { SourceLengths } from "./parse-body.ts";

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

/** For each element of `after`, its place in `before`, or -1. An unmarked one is known by its identity. */
function placesOf(after: unknown[], before: unknown[]): number[] {
  const places = new Map(before.map((element, index) => [element, index]));
  return after.map(
    (element) => (isRecord(element) ? (element as Placed)[PLACE] : undefined) ?? places.get(element) ?? -1,
  );
}

/** Goes through valid JSON once, from value to value. */
class Reprinter extends JsonCursor {
  readonly #lengths: SourceLengths | undefined;

  constructor(text: string, lengths: SourceLengths | undefined) {
    super(text);
    this.#lengths = lengths;
  }

  /** Consumes the source of `before`, and returns the text of `after`. */
  value(before: unknown, after: unknown): string {
    const length = this.#lengths?.get(before);
    if (after === before) return this.take(length);
    const opening = this.peek();
    if (opening === "[" && Array.isArray(before) && Array.isArray(after)) return this.#array(before, after);
    if (opening === "{" && isRecord(before) && isRecord(after)) return this.#object(before, after);
    this.take(length);
    return JSON.stringify(after) ?? "null";
  }

  #array(before: unknown[], after: unknown[]): string {
    const places = placesOf(after, before);
    const byPlace = new Map(places.map((place, index) => [place, after[index]]));
    const printed: string[] = [];
    for (this.at++; this.peek() !== "]"; )
      printed.push(this.value(before[printed.length], byPlace.get(printed.length)));
    this.at++;
    return `[${places.map((place, index) => printed[place] ?? JSON.stringify(after[index])).join(",")}]`;
  }

  #object(before: Json, after: Json): string {
    const printed = new Map<string, string>();
    for (this.at++; this.peek() !== "}"; ) {
      const key: string = JSON.parse(this.take());
      const value = this.value(before[key], after[key]);
      if (Object.hasOwn(after, key)) printed.set(key, value);
    }
    this.at++;
    for (const key of Object.keys(after)) if (!printed.has(key)) printed.set(key, JSON.stringify(after[key]));
    return `{${[...printed].map(([key, value]) => `${JSON.stringify(key)}:${value}`).join(",")}}`;
  }
}

/**
 * Prints `after`, a copy-on-write edit of `before`, which was parsed from `text`. What was not edited keeps its
 * spelling: `JSON.stringify` would round large integers, respell numbers and reorder keys that look like numbers.
 */
export const reprintJson = (text: string, before: unknown, after: unknown, lengths?: SourceLengths): string =>
  new Reprinter(text, lengths).value(before, after);
