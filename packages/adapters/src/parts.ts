import { excessOf, type ImageBlock, isRecord } from "@contextclaw/core";
import { callPart, type Part, type Path, textPart } from "@contextclaw/wire";

/** A free-form tool, such as a patch tool, takes a string and not an object. */
export const argumentsOf = (input: unknown): Record<string, unknown> => (isRecord(input) ? input : { input });

/** A call in the shape that the AI SDK and Cline share. */
export function inputCallPart(call: { toolCallId: string; toolName: string; input: unknown }, path: Path): Part {
  const { toolCallId: id, toolName: name, input } = call;
  const encode = (changed: Record<string, unknown>) => (isRecord(input) ? changed : changed.input);
  return callPart({ id, name, arguments: argumentsOf(input) }, [[...path, "input"]], encode);
}

const DATA_URL = /^data:(image\/[\w.+-]+);base64,/;

/** From base64, a data URL or bytes. Undefined for a link, whose bytes cannot be saved, and for other media. */
export function imageBlock(source: unknown, mimeType?: unknown): ImageBlock | undefined {
  const [prefix, named] = (typeof source === "string" && DATA_URL.exec(source)) || [];
  if (prefix && named) return { type: "image", data: (source as string).slice(prefix.length), mimeType: named };
  if (typeof mimeType !== "string" || !mimeType.startsWith("image/")) return undefined;
  if (source instanceof Uint8Array) return { type: "image", data: Buffer.from(source).toString("base64"), mimeType };
  const isBase64 = typeof source === "string" && !source.slice(0, 16).includes(":");
  return isBase64 ? { type: "image", data: source, mimeType } : undefined;
}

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

/** A structured result that cannot safely be printed as JSON. It is sent as it came. */
export const isPastLimits = (value: unknown): boolean => typeof value === "object" && excessOf(value) !== undefined;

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
