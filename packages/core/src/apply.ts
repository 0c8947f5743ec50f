import type { History } from "./history/history.ts";
import { withLeaf } from "./history/leaves.ts";
import type { Slot } from "./history/scan.ts";
import type { View } from "./history/view.ts";
import { type Block, blocksOf, type Message, type ToolCall } from "./messages.ts";
import { THINKING_PLACEHOLDER } from "./pointer.ts";

function withText(block: Block, slot: Slot, text: string): object {
  if (slot.path) return { ...block, arguments: withLeaf((block as ToolCall).arguments, slot.path, text) };
  if (slot.kind !== "image") return { ...block, text };
  const { data: _data, mimeType: _mimeType, ...rest } = block as Block & { data?: string; mimeType?: string };
  return { ...rest, type: "text", text };
}

function withBlocks(message: Message, blocks: (Block | undefined)[]): Message {
  const content = blocks.filter((block) => block !== undefined);
  if (content.length === 0) return { ...message, content: [{ type: "text", text: THINKING_PLACEHOLDER }] };
  return {
    ...message,
    content: typeof message.content === "string" ? (content[0] as Block & { text: string }).text : content,
  };
}

/** The messages to send. Whatever is unchanged is the caller's own object. */
export function render(history: History, view: View): Message[] {
  const edited = new Map<number, (Block | undefined)[]>();
  for (const [{ message, slot }, change] of view.changes) {
    if (change !== "dropped" && change.text === slot.text) continue;
    const blocks = edited.get(message) ?? [...blocksOf(history.messages[message] as Message)];
    blocks[slot.block] =
      change === "dropped" ? undefined : (withText(blocks[slot.block] as Block, slot, change.text) as Block);
    edited.set(message, blocks);
  }
  return history.messages.map((message, index) => {
    const blocks = edited.get(index);
    return blocks ? withBlocks(message, blocks) : message;
  });
}
