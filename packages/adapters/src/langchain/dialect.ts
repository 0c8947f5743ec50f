import { blocksOf, isRecord, isToolCall, type Message, pointerOf, textOf, type Usage } from "@contextclaw/core";
import {
  applyPatches,
  cacheMarkersOf,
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
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { imageBlock, jsonParts, reportsFailure } from "../parts.ts";

type Piece = Record<string, unknown>;

/** Copies of what `tool_calls` holds. */
const isCallPiece = (piece: unknown): piece is Piece =>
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

function parseExactly(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    // Anything else would not come out the same when it is written again.
    return JSON.stringify(value) === text ? value : undefined;
  } catch {
    return undefined;
  }
}

/** LangChain turns a tool's object into one line of JSON. This finds the one long field in it, such as `stdout`. */
function serializedResult(content: unknown): { part?: Part; failed?: boolean } {
  const value = typeof content === "string" && content.startsWith('{"') ? parseExactly(content) : undefined;
  if (!value) return {};
  const failed = reportsFailure(value);
  const [field, ...others] = jsonParts(value, []) ?? [];
  if (!field || others.length > 0) return { failed };
  const write: Part["write"] = (changed) => [
    { path: ["content"], value: JSON.stringify(applyPatches(value, field.write(changed))) },
  ];
  return { failed, part: { block: field.block, write } };
}

function callParts({ content, tool_calls: calls = [] }: AIMessage): Part[] {
  const pieces: unknown[] = Array.isArray(content) ? content : [];
  return calls.map(({ id = "", name, args }, at) => {
    const copies = pieces.flatMap((piece, place) =>
      isCallPiece(piece) && piece.id === id ? [["content", place, piece.type === "tool_use" ? "input" : "args"]] : [],
    );
    // Where ids repeat, each call has the copy of its own rank.
    const rank = calls.slice(0, at).filter((call) => call.id === id).length;
    return callPart({ id, name, arguments: args }, [["tool_calls", at, "args"], ...copies.slice(rank, rank + 1)]);
  });
}

function usageOf({ usage_metadata: usage }: AIMessage): Usage | undefined {
  if (!usage) return undefined;
  const { cache_read: cacheRead = 0, cache_creation: cacheWrite = 0 } = usage.input_token_details ?? {};
  const input = Math.max(0, usage.input_tokens - cacheRead - cacheWrite);
  return { input, output: usage.output_tokens, cacheRead, cacheWrite };
}

/** OpenAI's Responses client resends the raw output that it kept, and Gemini signs the reply. */
const isSealed = ({ response_metadata, additional_kwargs }: AIMessage): boolean =>
  Array.isArray(response_metadata?.output) ||
  Object.keys(additional_kwargs ?? {}).some((key) => /signature/i.test(key));

function read(message: BaseMessage): Mapped[] {
  const parts = contentParts(message.content);
  if (ToolMessage.isInstance(message)) {
    const { tool_call_id: toolCallId, name: toolName, status } = message;
    const { part, failed = false } = serializedResult(message.content);
    return [
      { role: "toolResult", toolCallId, toolName, isError: failed || status === "error", parts: part ? [part] : parts },
    ];
  }
  if (!AIMessage.isInstance(message)) return [{ role: message.type === "human" ? "user" : message.type, parts }];
  parts.push(...callParts(message));
  const seal = (part: Part) => (part.block.type === "thinking" ? part : signed(part));
  return [{ role: "assistant", usage: usageOf(message), parts: isSealed(message) ? parts.map(seal) : parts }];
}

function inserted(message: Message): BaseMessage[] {
  if (message.role === "user") return [new HumanMessage(textOf(message))];
  if (message.role === "toolResult") {
    return [
      new ToolMessage({ tool_call_id: message.toolCallId ?? "", name: message.toolName, content: textOf(message) }),
    ];
  }
  const calls = blocksOf(message).filter(isToolCall);
  return [
    new AIMessage({ content: "", tool_calls: calls.map(({ id, name, arguments: args }) => ({ id, name, args })) }),
  ];
}

/** A message of the same class. Its constructor is not run again, since some derive one field from another. */
export function rebuild<M extends BaseMessage>(edited: Partial<M>, original: M): M {
  const changed = Object.entries(edited).filter(([key, value]) => value !== original[key as keyof M]);
  // What LangChain serialises, for a checkpoint or a trace.
  const lc_kwargs = { ...original.lc_kwargs, ...Object.fromEntries(changed) };
  return Object.assign(Object.create(Object.getPrototypeOf(original)), original, edited, { lc_kwargs });
}

export const messageDialect: Dialect<BaseMessage> = {
  can: { drop: true, insert: true, fold: true },
  read,
  inserted,
  rebuild,
};

/** A result that `admit` shortened is checkpointed whole, with this short form beside it, which is what is sent. */
interface Admitted {
  /** Of the content that it was made from. */
  fingerprint: string;
  content: BaseMessage["content"];
}

const fingerprintOf = ({ content }: BaseMessage): string => pointerOf({ kind: "text", text: JSON.stringify(content) });

export function keepAdmitted(whole: ToolMessage, { content }: BaseMessage): ToolMessage {
  if (content === whole.content) return whole;
  const contextclaw: Admitted = { fingerprint: fingerprintOf(whole), content };
  return rebuild({ response_metadata: { ...whole.response_metadata, contextclaw } }, whole);
}

export function asAdmitted(message: BaseMessage): BaseMessage {
  if (!ToolMessage.isInstance(message)) return message;
  const admitted = message.response_metadata?.contextclaw as Admitted | undefined;
  // Other middleware may have redacted or cleared the result since, and that must win.
  if (!admitted || admitted.fingerprint !== fingerprintOf(message)) return message;
  return rebuild<BaseMessage>({ content: admitted.content }, message);
}
