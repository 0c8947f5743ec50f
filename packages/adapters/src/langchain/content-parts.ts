import { isRecord } from "@contextclaw/core/text";
import { imageBlock } from "../agent/image-block.ts";
import type { Path } from "../write-back/apply-edits.ts";
import { cacheMarkersOf } from "../write-back/cache-markers.ts";
import { opaquePart, type Part, replaceablePart, signed, textPart, thinkingPart } from "../write-back/parts.ts";

type Piece = Record<string, unknown>;

/** Copies of what `tool_calls` holds. */
export const isCallPiece = (piece: unknown): piece is Piece =>
  isRecord(piece) && (piece.type === "tool_use" || piece.type === "tool_call");

const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** LangChain takes an image in its own two spellings, in OpenAI's and in Anthropic's. */
function imageOf({ data, url, image_url: link, source, mimeType, mime_type }: Piece) {
  if (isRecord(source)) return imageBlock(source.data, source.media_type);
  return imageBlock(data ?? url ?? (isRecord(link) ? link.url : link), mimeType ?? mime_type);
}

function partOf(piece: Piece, path: Path): Part {
  const signature = stringOf(piece.signature ?? piece.thoughtSignature);
  const asText = (text: string) => ({ type: "text", text });
  switch (piece.type) {
    case "text": {
      if (typeof piece.text !== "string") break;
      const part = textPart(piece.text, [...path, "text"]);
      return signature ? signed(part) : part;
    }
    case "thinking":
    case "reasoning":
      return thinkingPart(stringOf(piece.thinking ?? piece.reasoning) ?? "", signature, path, asText);
    case "redacted_thinking":
      return thinkingPart("", stringOf(piece.data), path, asText);
    case "non_standard":
      if (isRecord(piece.value) && piece.value.type === "redacted_thinking") return partOf(piece.value, path);
      break;
    case "image":
    case "image_url": {
      const image = imageOf(piece);
      if (image) return replaceablePart(image, path, (text) => ({ ...asText(text), ...cacheMarkersOf(piece) }));
    }
  }
  return opaquePart(piece.type);
}

/** All of a message's content but its tool calls. */
export function contentParts(content: unknown): Part[] {
  if (typeof content === "string") return content ? [textPart(content, ["content"], ["content"])] : [];
  if (!Array.isArray(content)) return [];
  return content.flatMap((piece, at) => (isRecord(piece) && !isCallPiece(piece) ? partOf(piece, ["content", at]) : []));
}
