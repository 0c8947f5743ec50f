import { blocksOf, isToolCall, type Message, textOf } from "@contextclaw/core";
import {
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
import type { LanguageModelMiddleware } from "ai";
import { imageBlock, inputCallPart, isPastLimits, jsonParts, reportsFailure } from "../parts.ts";

export type CallParams = Parameters<NonNullable<LanguageModelMiddleware["transformParams"]>>[0]["params"];
export type PromptMessage = CallParams["prompt"][number];
type Piece = Exclude<PromptMessage["content"], string>[number];
type Result = Extract<Piece, { type: "tool-result" }>;
type ResultPiece = Extract<Result["output"], { type: "content" }>["value"][number];

const asText =
  ({ providerOptions }: Piece | ResultPiece) =>
  (text: string) => ({ type: "text", text, providerOptions });

/** Each provider keeps its marks under its own name. */
const markOf = (piece: Piece, keys: string[]): string | undefined =>
  Object.values(piece.providerOptions ?? {})
    .flatMap((options) => keys.map((key) => options?.[key]))
    .find((value) => typeof value === "string");

function partOf(piece: Piece | ResultPiece, path: Path): Part {
  switch (piece.type) {
    case "text":
      return textPart(piece.text, [...path, "text"]);
    case "reasoning": {
      const signature = markOf(piece, ["signature", "redactedData", "itemId"]);
      return thinkingPart(piece.text, signature, path, (text) => ({ type: "text", text }));
    }
    case "tool-call":
      return piece.providerExecuted ? opaquePart(piece.type) : inputCallPart(piece, path);
    case "file": {
      const image = piece.data.type === "data" && imageBlock(piece.data.data, piece.mediaType);
      return image ? replaceablePart(image, path, asText(piece)) : opaquePart(piece.type);
    }
    case "custom":
      // A stream leaves the reply's id and usage in the history, and they are never sent.
      return opaquePart("kind" in piece && piece.kind === "anthropic.message_start" ? "metadata" : piece.type);
    default:
      return opaquePart(piece.type);
  }
}

function outputParts(output: Result["output"], path: Path): Part[] {
  if (output.type === "content") return output.value.map((piece, at) => partOf(piece, [...path, "value", at]));
  if (!("value" in output)) return [opaquePart(output.type)];
  if (isPastLimits(output.value)) return [opaquePart(output.type, output.value)];
  const type = output.type.replace("json", "text");
  return (
    jsonParts(output.value, [...path, "value"]) ?? [
      replaceablePart({ type: "text", text: JSON.stringify(output.value) }, path, (value) => ({
        ...output,
        type,
        value,
      })),
    ]
  );
}

function resultOf({ toolCallId, toolName, output }: Result, path: Path): Mapped {
  const isError = /^error|denied$/.test(output.type) || ("value" in output && reportsFailure(output.value));
  return {
    role: "toolResult",
    toolCallId,
    toolName,
    isError,
    holder: path,
    parts: outputParts(output, [...path, "output"]),
  };
}

function read(message: PromptMessage): Mapped[] {
  if (message.role === "system") return [{ role: "system", parts: [textPart(message.content, ["content"])] }];
  if (message.role === "tool") {
    return message.content.flatMap((piece, at) =>
      piece.type === "tool-result" ? resultOf(piece, ["content", at]) : [],
    );
  }
  const parts = message.content.map((piece, at) => {
    const part = partOf(piece, ["content", at]);
    // OpenAI is sent only a reference to an item that it has stored, and Google checks its signature.
    return piece.type !== "reasoning" && markOf(piece, ["itemId", "thoughtSignature"]) ? signed(part) : part;
  });
  return [{ role: message.role, parts }];
}

function inserted(message: Message): PromptMessage[] {
  if (message.role === "user") return [{ role: "user", content: [{ type: "text", text: textOf(message) }] }];
  if (message.role === "toolResult") {
    const { toolCallId = "", toolName = "" } = message;
    const output = { type: "text" as const, value: textOf(message) };
    return [{ role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] }];
  }
  const content = blocksOf(message)
    .filter(isToolCall)
    .map(({ id, name, arguments: input }) => ({ type: "tool-call" as const, toolCallId: id, toolName: name, input }));
  return [{ role: "assistant", content }];
}

/** The prompt as a provider gets it, after the SDK has brought every spelling of a message into one form. */
export const promptDialect: Dialect<PromptMessage> = { can: { drop: true, insert: true, fold: true }, read, inserted };
