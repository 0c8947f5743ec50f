import { stripVTControlCharacters } from "node:util";
import { colour } from "./output.ts";

const widthOf = (cell: string): number => [...stripVTControlCharacters(cell)].length;

/**
 * Aligned and indented lines. `align` has an "l" or an "r" for each column; by default all but the first are "r".
 * Cells are printed as they are, so text from a transcript goes through `oneLine` first.
 */
export function table(rows: string[][], { head, align = "l" }: { head?: string[]; align?: string } = {}): string {
  const all = head ? [head, ...rows] : rows;
  const widths: number[] = [];
  for (const row of all)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  const pad = (cell: string, column: number) => {
    const space = " ".repeat((widths[column] ?? 0) - widthOf(cell));
    return align[column] === "l" ? cell + space : space + cell;
  };
  return all
    .map((row) => `  ${row.map(pad).join("  ")}`.trimEnd())
    .map((line, index) => (head && index === 0 ? colour.dim(line) : line))
    .join("\n");
}

/** A titled part of a report. */
export const section = (title: string, body: string, note?: string): string =>
  `${colour.bold(title)}${note ? colour.dim(`  ${note}`) : ""}\n${body}`;
