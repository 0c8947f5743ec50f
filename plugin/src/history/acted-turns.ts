/** On most models OpenClaw drops every heartbeat that ends in silence, even one that sent a mail or changed a file. */
import { blocksOf, isText, type Message, opensTimedTurn, splitTurns } from "@contextclaw/core";

/** The host rewrites texts and call ids, but never this. A reply is also a safe place to cut: its results follow it. */
export const replyKey = (message: Message & { responseId?: string }): string | undefined =>
  message.role === "assistant" && message.timestamp ? `${message.timestamp} ${message.responseId}` : undefined;

export const placesOfReplies = (messages: Message[]) =>
  new Map(messages.flatMap((message, index) => (replyKey(message) ? [[replyKey(message), index] as const] : [])));

/** The place of the turns that came before any other. */
const START = -1;

/** `history` with the timed turns that only `whole` has, each after the turn that it followed. `whole` has no idle ones. */
export function withActedTurns(history: Message[], whole: Message[]): Message[] {
  const places = placesOfReplies(history);
  const missing = new Map<number, Message[]>();
  let lastShared = START;
  let startsLater = false;
  for (const turn of splitTurns(whole)) {
    const replies = turn.flatMap((message) => replyKey(message) ?? []);
    const shared = places.get(replies.findLast((key) => places.has(key)));
    if (shared !== undefined) lastShared = shared;
    else if (replies.length === 0) continue;
    else if (opensTimedTurn(turn[0])) missing.set(lastShared, [...(missing.get(lastShared) ?? []), ...turn]);
    else startsLater ||= lastShared === START;
  }
  if (startsLater) missing.delete(START);
  if (missing.size === 0) return history;
  const opening = history[0]?.role === "compactionSummary" ? 1 : 0;
  let start = opening;
  const turns = splitTurns(history.slice(opening)).flatMap((turn) => {
    const added = turn.flatMap((_, at) => missing.get(start + at) ?? []);
    start += turn.length;
    return [...turn, ...added];
  });
  return [...history.slice(0, opening), ...(missing.get(START) ?? []), ...turns];
}

/** The host filters again after the engine, and knows a heartbeat by its exact words. It spares one with runtime context. */
export function keptFromFilter(message: Message, next: Message | undefined): Message {
  const blocks = blocksOf(message);
  const [only] = blocks;
  if (!opensTimedTurn(message) || next?.role === "custom" || blocks.length > 1 || !only || !isText(only))
    return message;
  return only.text.startsWith("[OpenClaw ") ? { ...message, content: `${only.text} (kept)` } : message;
}
