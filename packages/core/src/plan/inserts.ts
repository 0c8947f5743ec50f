/** The one thing that the engine ever inserts: a recall call and its result. Each follows a message, its anchor. */
import type { Edit } from "../apply.ts";
import { type History, readHistory } from "../history/history.ts";
import { scanMessage } from "../history/scan.ts";
import type { RehydrateEntry } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import { blocksOf, type Message, textOf } from "../messages.ts";
import { INDEX_OPENING, isRecallTool, RECALL_TOOL_NAME } from "../pointer.ts";
import type { SessionStatus } from "../report.ts";

/** Names each message by its content, the one before it, and a count of equal names. */
export function anchorsOf({ scans }: History): string[] {
  const counts = new Map<string, number>();
  return scans.map((scan, index) => {
    const base = `${scans[index - 1]?.signature ?? ""}${scan.signature}`;
    counts.set(base, (counts.get(base) ?? 0) + 1);
    return `${base}n${counts.get(base)}`;
  });
}

/**
 * A call cannot open a conversation, so a sub-agent's index gets this line before it. It is sent in the user's role, so
 * it holds nothing from any tool. Its anchor is in journals, so its words can never change.
 */
const OPENING_LINE = "[contextclaw: before your task, look up what the agent that started you has read.]";
const openingMessage = (): Message => ({ role: "user", content: [{ type: "text", text: OPENING_LINE }] });
export const OPENING_ANCHOR = anchorsOf(readHistory([openingMessage()], [scanMessage(openingMessage())]))[0] as string;

function afterSystemPrompt(messages: readonly Message[]): number {
  const index = messages.findIndex((each) => each?.role !== "system" && each?.role !== "developer");
  return index < 0 ? messages.length : index;
}

/** The opening line, where `messages` are the engine's own output. A host may have put a date before its words. */
export function openingIn(messages: readonly Message[]): Message | undefined {
  const place = afterSystemPrompt(messages);
  const [first, , index] = messages.slice(place, place + 3);
  const opens = first?.role === "user" && textOf(first).includes(OPENING_LINE);
  return opens && index && textOf(index).startsWith(INDEX_OPENING) ? first : undefined;
}

const NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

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

interface InsertRequest {
  history: History;
  opening: Message | undefined;
  can: { insert: boolean };
  canRecall: boolean;
  recallToolName: string;
  settings: { observe: boolean };
}

/** The session's inserts that have their place in this history, and the tokens that they add. */
export function insertsOf(request: InsertRequest, { inserts }: JournalState, withheld: SessionStatus["withheld"]) {
  const { history, recallToolName } = request;
  const found = { edits: [] as Edit[], tokens: 0 };
  if (inserts.size === 0 || withheld === "all" || !request.can.insert) return found;
  const add = (entry: RehydrateEntry, before: number, messages: Message[]) => {
    found.edits.push({ kind: "insert", before, messages });
    found.tokens += entry.tokens;
  };

  const index = request.canRecall && !request.settings.observe && inserts.get(OPENING_ANCHOR);
  if (index) {
    const line = request.opening ?? { ...openingMessage(), timestamp: index.at };
    add(index, afterSystemPrompt(history.messages), [line, ...pairOf(index, line, undefined, recallToolName)]);
  }
  let reply: Message | undefined;
  for (const [at, anchor] of anchorsOf(history).entries()) {
    const message = history.messages[at] as Message;
    if (message?.role === "assistant") reply = message;
    const entry = inserts.get(anchor);
    if (entry) add(entry, at + 1, pairOf(entry, message, reply, recallToolName));
  }
  return found;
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
  const opening = decided.inserts.has(OPENING_ANCHOR) && openingIn(messages);
  return messages.filter(
    (message, index) => message !== opening && !isInsertedResult(index) && !isInsertedResult(index + 1),
  );
}
