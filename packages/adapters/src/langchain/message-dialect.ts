import { blocksOf, isToolCall, type Message, textOf, type Usage } from "@contextclaw/core";
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { callPart, type Part, signed } from "../write-back/parts.ts";
import type { Dialect, Mapped } from "../write-back/project.ts";
import { contentParts, isCallPiece } from "./content-parts.ts";
import { serializedResult } from "./serialized-result.ts";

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

export const messageDialect: Dialect<BaseMessage> = { read, inserted, rebuild };
