import { blocksOf, describeHistory, isImage, isThinking, isToolCall, messageOf } from "@contextclaw/core";
import type { Lookup } from "@contextclaw/store";
import type { ItemText } from "../contract.ts";
import type { PlacedItem } from "./place-items.ts";

/** A browser takes seconds to lay out much more than this. */
const MOST_CHARACTERS = 200_000;

type ReadItem = (id: string) => Promise<Lookup | undefined>;

function inTranscript({ message, nth }: PlacedItem): string {
  const described = describeHistory({ messages: [message] })[nth];
  if (described?.text) return described.text;
  const block = blocksOf(message)[described?.block ?? 0];
  if (!block) return message.summary ?? "";
  if (isImage(block)) return `[An image of type ${block.mimeType}. Studio shows text only.]`;
  if (isThinking(block)) return block.thinking || "[The provider does not show this thinking.]";
  return JSON.stringify(isToolCall(block) ? { name: block.name, arguments: block.arguments } : block, undefined, 2);
}

async function inStore(pointer: string, readItem: ReadItem): Promise<string> {
  try {
    const found = await readItem(pointer);
    if (found?.state === "found" && found.item.original.kind === "text") return found.item.original.text;
    return found ? "[The store no longer holds the original.]" : "[The original is in the store.]";
  } catch (error) {
    return `[The original cannot be read: ${messageOf(error)}]`;
  }
}

export async function textOfItem(placed: PlacedItem, readItem: ReadItem): Promise<ItemText> {
  const { pointer, stubs, compressed } = placed;
  const original = compressed ? await inStore(pointer, readItem) : inTranscript(placed);
  return {
    original: original.slice(0, MOST_CHARACTERS),
    omitted: Math.max(0, original.length - MOST_CHARACTERS),
    pointer,
    stubs: compressed ? [inTranscript(placed), ...stubs] : stubs,
  };
}
