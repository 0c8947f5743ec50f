import { isRecord } from "@contextclaw/core/text";
import type { Path } from "../write-back/apply-edits.ts";
import { type Part, textPart } from "../write-back/parts.ts";

const BULKY_CHARS = 200;
const MOST_FIELDS = 8;
const MAX_DEPTH = 4;

const isPlain = (value: unknown): value is object =>
  Array.isArray(value) || (isRecord(value) && Object.getPrototypeOf(value) === Object.prototype);

function bulkyFields(value: unknown, path: Path, depth: number): { text: string; path: Path }[] {
  if (typeof value === "string") return value.length >= BULKY_CHARS ? [{ text: value, path }] : [];
  if (!isPlain(value) || depth === MAX_DEPTH) return [];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, inner]) => bulkyFields(inner, [...path, key], depth + 1));
}

/**
 * The long strings of a result such as `{ stdout, exitCode }`, so that they are shrunk and recalled by line while the
 * shape stays. Undefined where the bulk is in the structure instead.
 */
export function jsonParts(value: unknown, path: Path): Part[] | undefined {
  if (typeof value === "string") return [textPart(value, path, path)];
  const fields = bulkyFields(value, path, 0);
  if (fields.length === 0 || fields.length > MOST_FIELDS) return undefined;
  const bulk = fields.reduce((sum, field) => sum + field.text.length, 0);
  if (bulk < JSON.stringify(value).length / 2) return undefined;
  return fields.map((field) => textPart(field.text, field.path, field.path));
}

/** The usual ways in which a structured result says that it failed. */
export const reportsFailure = (value: unknown): boolean =>
  isRecord(value) &&
  (value.success === false || value.isError === true || (typeof value.exitCode === "number" && value.exitCode !== 0));
