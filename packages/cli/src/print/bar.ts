import { colour } from "./colour.ts";

/** `share` runs from 0 to 1. Anything above 0 shows. */
export function bar(share: number, width = 20): string {
  const filled = share > 0 ? Math.min(width, Math.max(1, Math.round(share * width))) : 0;
  return colour.cyan("█".repeat(filled)) + colour.dim("░".repeat(width - filled));
}
