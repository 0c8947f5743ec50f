import {
  blocksOf,
  findTool,
  isRecord,
  isToolCall,
  type Message,
  type ToolAnswer,
  textOf,
  type Usage,
} from "@contextclaw/core";
import {
  callPart,
  type Dialect,
  type Mapped,
  opaquePart,
  type Part,
  type Path,
  replaceablePart,
  signed,
  textPart,
  thinkingPart,
} from "@contextclaw/wire";
import { imageBlock, inputCallPart, isPastLimits, jsonParts, reportsFailure } from "../parts.ts";
import type { CallPiece, ClineMessage, Piece, ResultPiece } from "./cline-types.ts";

/**
 * Cline's tools read several files or run several commands in one call. The engine is shown one call for each, so
 * that every file and command has its own age, digest and pointer. Calls that share an id pair up with results in order.
 */
export function batchedCallParts({ toolCallId: id, toolName: name, input }: CallPiece, path: Path): Part[] | undefined {
  const { batch } = findTool(name);
  const entries = batch && isRecord(input) ? input[batch.list] : undefined;
  if (!batch || !Array.isArray(entries) || entries.length === 0) return undefined;
  return entries.map((entry, at) => {
    const paths = [[...path, "input", batch.list, at]];
    if (isRecord(entry)) return callPart({ id, name, arguments: entry }, paths);
    return callPart({ id, name, arguments: { [batch.entry]: entry } }, paths, (changed) => changed[batch.entry]);
  });
}

const asText = (text: string) => ({ type: "text", text });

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
  if (isPastLimits(value)) return [opaquePart("json", value)];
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

/** Cline cuts the middle out of any one text of more than 8,000 characters. Pieces end at a line break where they can. */
const PIECES = /.{1,3900}$|.{1,3900}\n|.{1,3900}/gsu;

/** The recall tool's answer as Cline's content blocks. */
export const recallOutput = ({ content }: ToolAnswer): object[] =>
  content.flatMap((block): object[] =>
    block.type === "text"
      ? (block.text.match(PIECES) ?? []).map((text) => ({ type: "text", text }))
      : [{ type: "image", data: block.data, mediaType: block.mimeType }],
  );

function signatureOf({ metadata }: { metadata?: unknown }): string | undefined {
  const signature = isRecord(metadata) && (metadata.signature ?? metadata.thoughtSignature ?? metadata.data);
  return typeof signature === "string" ? signature : undefined;
}

function partsOf(piece: Piece, path: Path): Part[] {
  switch (piece.type) {
    case "text":
      return [textPart(piece.text, [...path, "text"])];
    case "reasoning": {
      // Cline does not send unsigned reasoning back to Anthropic, so it cannot hold up a sweep.
      const signature = signatureOf(piece);
      return [signature ? thinkingPart(piece.text, signature, path, asText) : opaquePart(piece.type)];
    }
    case "image": {
      const image = imageBlock(piece.image, piece.mediaType);
      return [image ? replaceablePart(image, path, asText) : opaquePart(piece.type)];
    }
    case "tool-call": {
      if (piece.execution) break;
      const parts = batchedCallParts(piece, path) ?? [inputCallPart(piece, path)];
      return signatureOf(piece) ? parts.map(signed) : parts;
    }
  }
  return [opaquePart(piece.type)];
}

function usageOf({ metrics }: ClineMessage): Usage | undefined {
  if (!metrics) return undefined;
  const { inputTokens, outputTokens: output, cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite } = metrics;
  return { input: Math.max(0, inputTokens - cacheRead - cacheWrite), output, cacheRead, cacheWrite };
}

function read(message: ClineMessage): Mapped[] {
  const { role, content, createdAt: timestamp, metadata, modelInfo } = message;
  if (metadata?.displayOnly) return [];
  if (role === "tool") {
    return content.flatMap((piece, at) => (piece.type === "tool-result" ? readOutput(piece, ["content", at]) : []));
  }
  const parts = content.flatMap((piece, at) => partsOf(piece, ["content", at]));
  // What Cline and its hooks tell the model between steps is not a turn of the user's.
  if (metadata?.displayRole === "system") return [{ role: "custom", parts }];
  return [{ role, timestamp, model: modelInfo?.id, usage: usageOf(message), parts }];
}

function inserted(message: Message): ClineMessage[] {
  const { toolCallId = "", toolName = "", timestamp: createdAt = 0 } = message;
  if (message.role === "user")
    return [{ id: "contextclaw_opening", role: "user", createdAt, content: [{ type: "text", text: textOf(message) }] }];
  if (message.role === "toolResult") {
    const result: ResultPiece = { type: "tool-result", toolCallId, toolName, output: textOf(message) };
    return [{ id: `${toolCallId}_result`, role: "tool", createdAt, content: [result] }];
  }
  const content = blocksOf(message)
    .filter(isToolCall)
    .map(({ id, name, arguments: input }) => ({ type: "tool-call" as const, toolCallId: id, toolName: name, input }));
  return [{ id: `${content[0]?.toolCallId}_call`, role: "assistant", createdAt, content }];
}

export const messageDialect: Dialect<ClineMessage> = { can: { drop: true, insert: true, fold: true }, read, inserted };
