import { InvalidArgumentError } from "commander";

const UNITS = ["B", "KB", "MB", "GB", "TB"];
const STEP = 1024;

export function formatBytes(bytes: number): string {
  const power = Math.max(
    0,
    UNITS.findLastIndex((_, index) => bytes >= STEP ** index),
  );
  return `${(bytes / STEP ** power).toFixed(power === 0 ? 0 : 1)} ${UNITS[power]}`;
}

/** The unit is required: `--quota 500`, meant as megabytes, would empty the store. */
export function parseBytes(text: string): number {
  const [, figure, letter = ""] = /^(\d+(?:\.\d+)?) ?(?:([KMGT])(?:I?B)?|B)$/.exec(text.toUpperCase()) ?? [];
  const bytes = Math.round(Number(figure) * STEP ** UNITS.indexOf(`${letter}B`));
  if (bytes > 0) return bytes;
  throw new InvalidArgumentError("Give a size above 0 with its unit, such as 500MB or 2GB.");
}
