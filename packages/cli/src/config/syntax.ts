import type { Json } from "@contextclaw/wire";

/** Keys, and places in lists. */
export type Path = readonly (string | number)[];

/** Edits to the text of a config file that leave every other character as it was. `raw` is a value as it is written. */
export interface Syntax {
  /** Throws the cause, and quotes nothing of the text, which may hold a key. */
  parse(text: string): Json;
  spell(value: unknown): string;
  rawAt(text: string, path: Path): string | undefined;
  /** Makes what is missing of the path. */
  set(text: string, path: string[], raw: string): string;
  /** Adds an entry to the end of a list, which is made if there is none. */
  append(text: string, path: string[], raw: string): string;
  /** Comments around the value stay. */
  remove(text: string, path: Path): string;
}

export type Range = readonly [start: number, end: number];

export const spliced = (text: string, [start, end]: Range, insert = ""): string =>
  text.slice(0, start) + insert + text.slice(end);

export const withoutRanges = (text: string, ranges: Range[]): string =>
  ranges.toSorted((a, b) => b[0] - a[0]).reduce((result, range) => spliced(result, range), text);

export const lineBreakOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, key) => (Object.hasOwn(Object(value), key) ? (value as Json)[key] : undefined), root);
