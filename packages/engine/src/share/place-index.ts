import {
  type AssembleRequest,
  anchorsOf,
  blocksOf,
  estimateTokens,
  type JournalEntry,
  type Message,
  type Scan,
  type ShareEntry,
  startsTurn,
  textOf,
  withoutInserts,
} from "@contextclaw/core";
import type { LiveSession } from "../sessions.ts";
import { OPENING_ANCHOR } from "./opening.ts";
import { historyOf } from "./results-of.ts";
import { INDEX_OPENING } from "./write-index.ts";

type Index = NonNullable<ShareEntry["index"]>;

/** The indexes that came after the last one was placed, oldest first. */
export function waitingIn(entries: readonly JournalEntry[]): Index[] {
  const waiting: Index[] = [];
  for (let at = entries.length - 1; at >= 0; at -= 1) {
    const entry = entries[at];
    if (entry?.kind === "rehydrate" && entry.text.startsWith(INDEX_OPENING)) break;
    if (entry?.kind === "share" && entry.index) waiting.unshift(entry.index);
  }
  return waiting;
}

const isResult = (message: Message): boolean => message?.role === "toolResult";
const isAnswered = (message: Message): boolean =>
  isResult(message) || (message?.role === "assistant" && blocksOf(message).length > 0);

/**
 * Gives the waiting indexes their place for good: just before the user turn that starts now. Nothing that was sent
 * moves, so the cache and all thinking stay valid, and no provider finds an unsigned call in the running turn.
 */
export async function placeIndex(session: LiveSession, request: AssembleRequest, scans: readonly Scan[], at: number) {
  // In turn cadence a history can end in a result and still be at a turn's start: a fork's does.
  if (request.cadence !== "turn" && !startsTurn(request, "step")) return;
  const messages = withoutInserts(request.messages, session.decided);
  const history = await historyOf(messages, scans);
  // The caller may have returned an index as the result of the tool that ran the child.
  const shown = messages.filter(isResult).map(textOf);
  const waiting = waitingIn(session.entries).filter(({ text }) => !shown.some((result) => result.includes(text)));
  const anchor = anchorsOf(history)[messages.findLastIndex(isAnswered)] ?? OPENING_ANCHOR;
  if (!waiting[0] || session.decided.inserts.has(anchor)) return;
  const text = waiting.map((index) => index.text).join("\n\n");
  const entry = { kind: "rehydrate" as const, at, id: waiting[0].id, anchor, text, tokens: estimateTokens(text) };
  await session.appendIfCurrent([entry], []);
}
