/** Providers' content, turned into OpenClaw's blocks and messages. */
import {
  type Block,
  type ImageBlock,
  isRecord,
  type TextBlock,
  type ThinkingBlock,
  type ToolCall,
} from "@contextclaw/core";
import { type Json, objectOf } from "@contextclaw/wire";
import type { RecordedMessage } from "../../session.ts";
import { listOf, stringOf, tryParse } from "../fields.ts";

export const textBlock = (text: string): TextBlock => ({ type: "text", text });

export function toolCall(id: unknown, name: unknown, input: unknown): ToolCall {
  const parsed = typeof input === "string" && input.startsWith("{") ? tryParse(input) : input;
  const args = isRecord(parsed) ? parsed : input ? { input } : {};
  return { type: "toolCall", id: stringOf(id) ?? "", name: stringOf(name) ?? "unknown", arguments: args };
}

function imageBlock(part: Json): ImageBlock {
  const source = isRecord(part.source) ? part.source : part;
  const url = stringOf(objectOf(part.image_url).url ?? part.image_url) ?? "";
  const inline = /^data:([^;,]{1,80});base64,/.exec(url);
  const data = inline ? url.slice(inline[0].length) : (stringOf(source.data) ?? "");
  return {
    type: "image",
    data,
    mimeType: inline?.[1] ?? stringOf(source.media_type ?? source.mimeType) ?? "image/png",
  };
}

function blockOf(part: unknown): Block | undefined {
  if (typeof part === "string") return part ? textBlock(part) : undefined;
  if (!isRecord(part)) return undefined;
  if (typeof part.text === "string") return part.text ? textBlock(part.text) : undefined;
  switch (part.type) {
    case "thinking": {
      const thinkingSignature = stringOf(part.signature ?? part.thinkingSignature);
      return { type: "thinking", thinking: stringOf(part.thinking) ?? "", thinkingSignature } as ThinkingBlock;
    }
    case "tool_use":
    case "toolCall":
      return toolCall(part.id, part.name, part.input ?? part.arguments);
    case "image":
    case "image_url":
    case "input_image":
      return imageBlock(part);
    default:
      return undefined;
  }
}

/** Text, thinking, tool calls and images. Anything else is left out. */
export function blocksFrom(content: unknown): Block[] {
  const blocks: Block[] = [];
  for (const part of Array.isArray(content) ? content : [content]) {
    const block = blockOf(part);
    if (block) blocks.push(block);
  }
  return blocks;
}

/** Providers' results name only their call's id, while OpenClaw's name the tool too. */
export class ToolNames {
  readonly #names = new Map<unknown, string>();

  note(blocks: readonly Block[]): void {
    for (const block of blocks as ToolCall[]) if (block.type === "toolCall") this.#names.set(block.id, block.name);
  }

  result(id: unknown, content: unknown, isError: boolean, timestamp?: number): RecordedMessage {
    const toolName = this.#names.get(id) ?? "unknown";
    return {
      role: "toolResult",
      toolCallId: stringOf(id) ?? "",
      toolName,
      content: blocksFrom(content),
      isError,
      timestamp,
    };
  }

  /** Anthropic puts tool results inside a user message. */
  splitUser(content: unknown, timestamp?: number): RecordedMessage[] {
    const messages = listOf(content)
      .map(objectOf)
      .filter((part) => part.type === "tool_result")
      .map((part) => this.result(part.tool_use_id, part.content, part.is_error === true, timestamp));
    const own = blocksFrom(content);
    if (own.length > 0) messages.push({ role: "user", content: own, timestamp });
    return messages;
  }
}

/** What an item of OpenAI's Responses API adds to the model's reply. Undefined if the model did not write it. */
export function replyBlocksOf(item: Json): Block[] | undefined {
  switch (item.type) {
    case "reasoning": {
      const thinking = listOf(item.summary)
        .map((part) => stringOf(objectOf(part).text) ?? "")
        .join("\n");
      return thinking ? [{ type: "thinking", thinking } as ThinkingBlock] : [];
    }
    case "function_call":
    case "custom_tool_call":
      return [toolCall(item.call_id, item.name, item.arguments ?? item.input)];
    case "local_shell_call":
      return [toolCall(item.call_id, "shell", item.action)];
    // The provider runs it, and shows no result.
    case "web_search_call":
      return [];
    default:
      return item.role === "assistant" ? blocksFrom(item.content) : undefined;
  }
}

/** An item that the client wrote, as a message. */
export function inputMessageOf(item: Json, tools: ToolNames, timestamp?: number): RecordedMessage | undefined {
  if (stringOf(item.type)?.endsWith("_call_output"))
    return tools.result(item.call_id, objectOf(item.output).content ?? item.output, false, timestamp);
  const role = item.role === "developer" ? "system" : stringOf(item.role);
  const content = blocksFrom(item.content);
  return role && content.length > 0 ? { role, content, timestamp } : undefined;
}
