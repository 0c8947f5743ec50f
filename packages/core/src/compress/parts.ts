/** The filters get through a part of this size without a pause that anyone notices, and in bounded memory. */
export const PART = { characters: 500_000, lines: 50_000 };

const LINES = new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n?|\\n)){1,${PART.lines}}`);

/** Cuts long output between lines. Most output is one part. A line too long for a part is yielded with all after it. */
export function* partsOf(output: string): Generator<string> {
  for (let start = 0; start < output.length; ) {
    const left = output.length - start;
    let length = left <= PART.lines ? left : wholeLines(output.slice(start, start + PART.characters)) || left;
    if (output.startsWith("\r\n", start + length - 1)) length++;
    // A last line without a break belongs to the lines before it.
    if (left <= PART.characters && !/[\r\n]/.test(output.slice(start + length))) length = left;
    yield output.slice(start, start + length);
    start += length;
  }
}

const wholeLines = (text: string): number => LINES.exec(text)?.[0].length ?? 0;

export const isOversized = (part: string): boolean => part.length > PART.characters + 1;
