/** Figures as people read them. All are independent of the locale. */

import { stripVTControlCharacters } from "node:util";
import { printable } from "../failure.ts";
import { colour } from "./output.ts";

const UNKNOWN = "–";

export const count = (value: number): string => String(Math.round(value) || 0).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (value: number, noun: string, many = `${noun}s`): string =>
  `${count(value)} ${value === 1 ? noun : many}`;

/** 950, 12.3k, 4.5M. */
export function tokens(value: number): string {
  const size = Math.abs(value);
  if (size < 999.5) return count(value);
  if (size < 999_950) return `${(value / 1e3).toFixed(1)}k`;
  return size < 999_950_000 ? `${(value / 1e6).toFixed(1)}M` : `${(value / 1e9).toFixed(2)}B`;
}

/** Dollars, with more places below ten cents. */
export function money(value: number | undefined): string {
  if (value === undefined) return UNKNOWN;
  const size = Math.abs(value);
  const digits = size.toFixed(size >= 0.1 || size < 0.00005 ? 2 : size >= 0.01 ? 3 : 4);
  return `${value <= -0.00005 ? "-" : ""}$${digits.replace(/\B(?=(\d{3})+\.)/g, ",")}`;
}

/** Takes a share, where 1 is the whole. */
export function percent(share: number | undefined): string {
  if (share === undefined || !Number.isFinite(share)) return UNKNOWN;
  const size = Math.abs(share);
  const nearAnEnd = (size > 0 && size < 0.0995) || (size > 0.99 && size < 1);
  return `${(share * 100).toFixed(nearAnEnd ? 1 : 0)}%`;
}

export function duration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  if (seconds < 90) return `${seconds} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} days`;
}

/** As 2026-05-01, in local time. */
export const day = (at: number): string => new Date(at).toLocaleDateString("sv");

export const ago = (at: number, now = Date.now()): string => `${duration(now - at)} ago`;

/** Text from a transcript as one harmless line of at most `width` characters. */
export function oneLine(text: string, width = 60): string {
  const characters = [
    ...printable(
      text
        .slice(0, width * 8)
        .replace(/\s+/g, " ")
        .trim(),
    ),
  ];
  return characters.length <= width ? characters.join("") : `${characters.slice(0, width - 1).join("")}…`;
}

/** `share` runs from 0 to 1. Anything above 0 shows. */
export function bar(share: number, width = 20): string {
  const filled = share > 0 ? Math.min(width, Math.max(1, Math.round(share * width))) : 0;
  return colour.cyan("█".repeat(filled)) + colour.dim("░".repeat(width - filled));
}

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
