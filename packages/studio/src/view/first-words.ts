const LONGEST = 120;

/** The start of a text, on one line. */
export function firstWords(text: string): string {
  const line = text
    .slice(0, LONGEST * 8)
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
    .trim();
  return line.length > LONGEST ? `${line.slice(0, LONGEST).toWellFormed()}…` : line;
}
