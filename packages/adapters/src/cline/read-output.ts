import { isRecord } from "@contextclaw/core/text";
import { imageBlock } from "../agent/image-block.ts";
import { jsonParts, reportsFailure } from "../agent/json-parts.ts";
import type { Path } from "../write-back/apply-edits.ts";
import { opaquePart, type Part, replaceablePart, textPart } from "../write-back/parts.ts";
import type { Mapped } from "../write-back/project.ts";
import type { ResultPiece } from "./cline-types.ts";

export const asText = (text: string) => ({ type: "text", text });

const isOperation = (value: unknown): value is { result: unknown } =>
  isRecord(value) && "query" in value && "result" in value;

const isContent = (value: unknown): value is Record<string, unknown>[] =>
  Array.isArray(value) && value.some((piece) => piece?.type === "text" || piece?.type === "image");

function contentPart(piece: Record<string, unknown>, path: Path): Part {
  if (piece?.type === "text" && typeof piece.text === "string") return textPart(piece.text, [...path, "text"]);
  const image = piece?.type === "image" && imageBlock(piece.data, piece.mediaType ?? piece.mimeType);
  return image ? replaceablePart(image, path, asText) : opaquePart(piece?.type);
}

function valueParts(value: unknown, path: Path): Part[] {
  if (isContent(value)) return value.map((piece, at) => contentPart(piece, [...path, at]));
  if (isRecord(value) && isContent(value.content)) return valueParts(value.content, [...path, "content"]);
  const whole = () => replaceablePart({ type: "text", text: JSON.stringify(value) ?? "" }, path, (text) => text);
  return jsonParts(value, path) ?? [whole()];
}

/** One result for each operation of a batch, or else one for the whole output. */
export function readOutput({ toolCallId, toolName, output, isError }: ResultPiece, path: Path): Mapped[] {
  const result = (source: unknown, parts: Part[]): Mapped => ({
    role: "toolResult",
    toolCallId,
    toolName,
    isError: isError === true || reportsFailure(source),
    parts,
  });
  if (Array.isArray(output) && output.length > 0 && output.every(isOperation)) {
    return output.map((entry, at) => result(entry, valueParts(entry.result, [...path, "output", at, "result"])));
  }
  return [result(output, valueParts(output, [...path, "output"]))];
}
