import type { Block, ThinkingBlock } from "@contextclaw/core";
import { type Json, objectOf } from "@contextclaw/wire";
import type { RecordedMessage } from "../../session.ts";
import { listOf, stringOf } from "../fields.ts";
import { blocksFrom, type ToolNames, toolCall } from "./content.ts";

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
