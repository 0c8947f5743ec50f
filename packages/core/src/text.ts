/** At most `length` characters from the start, never half a surrogate pair. */
export function startOf(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, isHighSurrogate(text.charCodeAt(length - 1)) ? length - 1 : length);
}

/** At most `length` characters from the end, never half a surrogate pair. */
export function endOf(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.length - length;
  return text.slice(isHighSurrogate(text.charCodeAt(start - 1)) ? start + 1 : start);
}

/** A text, or its two ends where it is longer than `length`. */
export function ends(text: string, length: number, between = "\n"): string {
  const half = Math.floor(length / 2);
  return text.length <= length ? text : `${startOf(text, half)}${between}${endOf(text, half)}`;
}

/** `startOf`, with the omission marked. */
export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${startOf(text, length - 1)}…`;

export function countLines(text: string): number {
  let count = text === "" || text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count += 1;
  return count;
}

let segmenter: Intl.Segmenter | undefined;

/** A text's words and what stands between them. The segmenter is slow to make, so start-up does not pay for it. */
export function segmentsOf(text: string): Intl.SegmentData[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  return [...segmenter.segment(text)];
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isHighSurrogate = (code: number): boolean => code >= 0xd800 && code <= 0xdbff;

const sourceOf = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join("|") || "(?!)";

/** One pattern that matches wherever any of them does. */
export const anyOf = (patterns: readonly RegExp[], flags = ""): RegExp => new RegExp(sourceOf(patterns), flags);

/** The same, at the start of a line only: one attempt per line, however long it is. */
export const startsWithAny = (...patterns: readonly RegExp[]): RegExp => new RegExp(`^(?:${sourceOf(patterns)})`);

/** Files are matched by name, because one call gives a path from the root and the next from the project. */
export const fileName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

/** Untrusted text as one line in quotes, with nothing invisible in it and nothing that could pass for markup, a marker or a pointer. */
export const quote = (text: string): string =>
  JSON.stringify(text).replace(
    /[\p{C}\p{Zl}\p{Zp}]|<(?=[\p{L}/!?|]|<<)|\[(?=contextclaw)|(?<=cc)_(?=[0-9a-f]{12})/gu,
    (found) =>
      found
        .split("")
        .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
        .join(""),
  );
