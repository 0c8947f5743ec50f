/** A call cannot open a conversation, so an index that has no reply to follow gets a line of ours before it. */
import {
  anchorsOf,
  type JournalState,
  type Message,
  readHistory,
  scanMessage,
  textOf,
  withInserts,
} from "@contextclaw/core";
import { INDEX_OPENING } from "./write-index.ts";

/** Fixed, since it is sent as a user's. Its hash is in journals, so it can never change. */
const LINE = "[contextclaw: before your task, look up what the agent that started you has read.]";

const message: Message = { role: "user", content: [{ type: "text", text: LINE }] };
const history = readHistory([message], [scanMessage(message)]);

export const OPENING_ANCHOR = anchorsOf(history)[0] as string;

const isSystem = (each: Message): boolean => each?.role === "system" || each?.role === "developer";

function placeIn(messages: readonly Message[]): number {
  const place = messages.findIndex((each) => !isSystem(each));
  return place < 0 ? messages.length : place;
}

/** The line, where `messages` are the engine's own output. A host may have put a date before it. */
export function openingIn(messages: readonly Message[]): Message | undefined {
  const place = placeIn(messages);
  const [first, , index] = messages.slice(place, place + 3);
  const opens = first?.role === "user" && textOf(first).includes(LINE);
  return opens && index && textOf(index).startsWith(INDEX_OPENING) ? first : undefined;
}

/** `messages` with the line, the call and the index after the system prompt. */
export function withOpening(messages: Message[], decided: JournalState, given?: Message, toolName?: string): Message[] {
  const line = given ?? { ...structuredClone(message), timestamp: decided.inserts.get(OPENING_ANCHOR)?.at };
  return messages.toSpliced(placeIn(messages), 0, ...withInserts([line], history, decided, toolName).messages);
}
