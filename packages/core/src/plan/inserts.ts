import type { History } from "../history/history.ts";
import type { RehydrateEntry } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import { blocksOf, type Message, textOf } from "../messages.ts";
import { isRecallTool, RECALL_TOOL_NAME } from "../pointer.ts";

const NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** Names each message by its content, the one before it, and a count of equal names. */
export function anchorsOf({ scans }: History): string[] {
  const counts = new Map<string, number>();
  return scans.map((scan, index) => {
    const base = `${scans[index - 1]?.signature ?? ""}${scan.signature}`;
    counts.set(base, (counts.get(base) ?? 0) + 1);
    return `${base}n${counts.get(base)}`;
  });
}

function pairOf(entry: RehydrateEntry, after: Message, reply: Message | undefined, name: string): Message[] {
  // Letters and digits only, which every provider's ids allow.
  const id = `ccauto${entry.anchor}`;
  const time = after.timestamp === undefined ? {} : { timestamp: after.timestamp };
  const { api, provider, model } = reply ?? {};
  const call = {
    role: "assistant",
    content: [{ type: "toolCall", id, name, arguments: { id: entry.id } }],
    ...(model && { api, provider, model }),
    usage: { ...NO_TOKENS, totalTokens: 0, cost: { ...NO_TOKENS, total: 0 } },
    stopReason: "toolUse",
    ...time,
  };
  return [
    call,
    {
      role: "toolResult",
      toolCallId: id,
      toolName: name,
      content: [{ type: "text", text: entry.text }],
      isError: false,
      ...time,
    },
  ];
}

/** The tokens of the inserts that have their place in this history. */
export function insertedTokens(history: History, { inserts }: JournalState): number {
  return inserts.size === 0
    ? 0
    : anchorsOf(history).reduce((sum, anchor) => sum + (inserts.get(anchor)?.tokens ?? 0), 0);
}

/** `rendered` with the session's inserted recalls, each after its anchor, and the tokens that those add. */
export function withInserts(
  rendered: Message[],
  history: History,
  decided: JournalState | undefined,
  toolName = RECALL_TOOL_NAME,
) {
  if (!decided?.inserts.size) return { messages: rendered, tokens: 0 };
  const anchors = anchorsOf(history);
  let reply: Message | undefined;
  let tokens = 0;
  const messages = rendered.flatMap((message, index) => {
    if (message?.role === "assistant") reply = message;
    const entry = decided.inserts.get(anchors[index] ?? "");
    tokens += entry?.tokens ?? 0;
    return entry ? [message, ...pairOf(entry, message, reply, toolName)] : [message];
  });
  return { messages, tokens };
}

/** The history behind the engine's own output. Inserts are known by their text, since hosts rewrite ids. */
export function withoutInserts(messages: readonly Message[], decided: JournalState): readonly Message[] {
  if (decided.inserts.size === 0) return messages;
  const texts = new Set([...decided.inserts.values()].map((entry) => entry.text));
  const isInsertedResult = (index: number) => {
    const [call, result] = [messages[index - 1], messages[index]];
    const isRecall = result?.role === "toolResult" && isRecallTool(result.toolName ?? RECALL_TOOL_NAME);
    return isRecall && call?.role === "assistant" && blocksOf(call).length === 1 && texts.has(textOf(result));
  };
  return messages.filter((_, index) => !isInsertedResult(index) && !isInsertedResult(index + 1));
}
