import {
  blocksOf,
  describeCall,
  isToolCall,
  type Message,
  pointerOf,
  type StoredItem,
  textOf,
} from "@contextclaw/core";

export function itemOf(label: string, text: string): StoredItem {
  const original = { kind: "text" as const, text };
  return { id: pointerOf(original), type: "tool-generic", label, onlyCopy: false, original };
}

/** Each tool result of a history as the engine would store it. */
export function resultsOf(messages: readonly Message[]): Map<Message, StoredItem> {
  const labels = new Map<string | undefined, string>();
  const results = new Map<Message, StoredItem>();
  for (const message of messages) {
    for (const call of blocksOf(message).filter(isToolCall)) labels.set(call.id, describeCall(call).label);
    const text = message.role === "toolResult" && textOf(message);
    if (text) results.set(message, itemOf(labels.get(message.toolCallId) ?? "", text));
  }
  return results;
}
