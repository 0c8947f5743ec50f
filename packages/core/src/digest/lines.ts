import { clip, startOf } from "../text.ts";
import { READ } from "../tools/host-text.ts";

export interface Line {
  number: number;
  text: string;
}

/** No more of a text is looked at on the request path. */
export const MAX_DIGESTED_CHARS = 200_000;
const BATCH_CHARS = 50_000;

/**
 * The lines that digests and ranged recalls agree on, a batch at a time, so that a caller can pause in a huge text.
 * Lines that came numbered keep those numbers.
 */
export function* lineBatches(text: string): Generator<Line[]> {
  const sample = text.split("\n", 40);
  const numbered = sample.filter((line) => READ.lineNumber.test(line)).length * 2 > sample.length;
  let number = 0;
  for (let start = 0; start < text.length; ) {
    const lineEnd = text.indexOf("\n", Math.min(start + BATCH_CHARS, text.length - 1));
    const end = lineEnd === -1 ? text.length : lineEnd;
    yield text
      .slice(start, end)
      .split("\n")
      .map((line) => {
        const own = numbered ? READ.lineNumber.exec(line) : null;
        if (own) number = Number(own[1]);
        else if (!numbered) number += 1;
        return { number, text: own ? line.slice(own[0].length) : line };
      });
    start = end + 1;
  }
}

/** All lines of a text's start, which bounds the time that this takes. */
export const numberLines = (text: string): Line[] => [...lineBatches(startOf(text, MAX_DIGESTED_CHARS))].flat();

/** The first of `texts` that fit in `chars`, each cut to `width`. */
export function fit(texts: Iterable<string>, chars: number, width = 160): string[] {
  const kept: string[] = [];
  let used = 0;
  for (const text of texts) {
    const line = clip(text, Math.min(width, Math.max(chars, 40)));
    used += line.length + 1;
    if (used > chars && kept.length > 0) break;
    kept.push(line);
  }
  return kept;
}

/** The chosen lines in their order, with each gap marked. */
export function excerpt(lines: readonly string[], chosen: Iterable<number>, width = 160): string {
  const out: string[] = [];
  let next = 0;
  for (const index of [...new Set(chosen)].sort((a, b) => a - b)) {
    if (index > next) out.push("…");
    out.push(clip(lines[index] ?? "", width));
    next = index + 1;
  }
  if (out.length > 0 && next < lines.length) out.push("…");
  return out.join("\n");
}

/** `excerpt` of as many of `wanted`, most wanted first, as fit in `chars`. */
export function excerptWithin(lines: readonly string[], wanted: number[], chars: number): string {
  const unique = [...new Set(wanted)].filter((index) => lines[index]?.trim());
  const width = Math.min(160, Math.max(chars, 40));
  const count = fit(
    unique.map((index) => lines[index] ?? ""),
    chars,
  ).length;
  return excerpt(lines, unique.slice(0, count), width);
}
