import { blocksOf, isToolCall, type Message, textOf, type Usage } from "@contextclaw/core";
import { isRecord } from "@contextclaw/core/text";
import { inputCallPart } from "../agent/arguments-of.ts";
import { imageBlock } from "../agent/image-block.ts";
import type { Path } from "../write-back/apply-edits.ts";
import { opaquePart, type Part, replaceablePart, signed, textPart, thinkingPart } from "../write-back/parts.ts";
import type { Dialect, Mapped } from "../write-back/project.ts";
import { batchedCallParts } from "./batched-call-parts.ts";
import type { ClineMessage, Piece, ResultPiece } from "./cline-types.ts";
import { asText, readOutput } from "./read-output.ts";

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

export const messageDialect: Dialect<ClineMessage> = { read, inserted };
