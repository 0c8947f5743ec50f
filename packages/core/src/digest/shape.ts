import { clip, isRecord } from "../text.ts";
import { parseJson } from "../tools/envelope.ts";
import { excerptWithin } from "./lines.ts";

const MAX_KEYS = 24;
const MAX_DEPTH = 4;

function sketch(value: unknown, depth: number): string {
  if (Array.isArray(value)) {
    if (value.length === 0) return "[]";
    const count = value.length > 1 ? ` ×${value.length}` : "";
    return `[${depth > 0 ? sketch(value[0], depth - 1) : "…"}${count}]`;
  }
  if (!isRecord(value)) return JSON.stringify(typeof value === "string" ? clip(value, 40) : value);
  if (depth === 0) return "{…}";
  const keys = Object.keys(value);
  const fields = keys.slice(0, MAX_KEYS).map((key) => `${clip(key, 40)}: ${sketch(value[key], depth - 1)}`);
  return `{${fields.join(", ")}${keys.length > MAX_KEYS ? ", …" : ""}}`;
}

/** A JSON value's keys, lengths and first values, as deep as fits. Other text gives its first line and its headings. */
export function shape(text: string, chars: number): string {
  const value = parseJson(text);
  if (value === undefined) {
    const lines = text.trim().split("\n");
    const headings = lines.flatMap((line, index) =>
      /^(#{1,3} |\[[\w.-]{1,60}\]$|[\w-]{1,60}:$)/.test(line) ? index : [],
    );
    return excerptWithin(lines, [0, ...headings, 1, 2], chars);
  }
  for (let depth = MAX_DEPTH; depth > 1; depth -= 1) {
    const drawn = sketch(value, depth);
    if (drawn.length <= chars) return drawn;
  }
  return clip(sketch(value, 1), Math.max(chars, 40));
}
