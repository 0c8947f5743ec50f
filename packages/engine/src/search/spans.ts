export interface Span {
  start: number;
  end: number;
}

/** More than a word, or than a short one in JSON's escapes. */
const OVERLAP_CHARS = 150;

/** Cuts a text at the ends of lines. Where a line is too long for that the spans overlap, so that no word is lost. */
export function* spansOf(text: string, size: number): Generator<Span> {
  for (let start = 0; start < text.length; ) {
    const limit = Math.min(start + size, text.length);
    const lineEnd = limit === text.length ? limit : start + text.slice(start, limit).lastIndexOf("\n") + 1;
    const isClean = lineEnd > start + size / 2 || limit === text.length;
    yield { start, end: isClean ? lineEnd : limit };
    start = isClean ? lineEnd : limit - OVERLAP_CHARS;
  }
}
