import { blocksOf, isThinking, type Message, textOf } from "@contextclaw/core";

type Stored = Message & { customType?: string; stopReason?: string; details?: unknown };

const isRuntimeContext = ({ customType }: Stored) => customType === "openclaw.runtime-context";

/** The host's own notes in the transcript, such as copies of delivered messages, and replies that failed. */
const isUnsentReply = (message: Stored) =>
  message.role === "assistant" &&
  (message.provider === "openclaw" || message.stopReason === "error" || blocksOf(message).length === 0);

const isHeartbeat = (message?: Message) =>
  message?.role === "user" && textOf(message).startsWith("[OpenClaw heartbeat poll]");

const isSilent = (message?: Message) =>
  message?.role === "assistant" && /^(HEARTBEAT_OK|NO_REPLY)$/.test(textOf(message).trim());

/**
 * Transcript messages without what the host keeps from the model. `tail` shows what it does on this route.
 * Call ids, pairing and turn order are left to the host, which sees to them on every request.
 */
export function replayable(whole: Stored[], tail: Message[]): Message[] {
  const keepsRuntimeContext = tail.some(isRuntimeContext);
  const compactedAt = whole[0]?.role === "compactionSummary" ? new Date(whole[0].timestamp ?? 0).getTime() : 0;
  return withoutIdleHeartbeats(whole)
    .map(({ details, ...message }) => (message.role === "toolResult" || !details ? message : { ...message, details }))
    .map((message) => ((message.timestamp ?? 0) < compactedAt ? withoutThinking(message) : message))
    .filter((message) => !isUnsentReply(message) && (keepsRuntimeContext || !isRuntimeContext(message)));
}

/** A compaction makes the signatures of earlier thinking invalid. */
const withoutThinking = (message: Message): Message =>
  message.role === "assistant" ? { ...message, content: blocksOf(message).filter((b) => !isThinking(b)) } : message;

function withoutIdleHeartbeats(messages: Stored[]): Stored[] {
  const turns: Stored[][] = [];
  for (const message of messages) {
    if (message.role === "user" || turns.length === 0) turns.push([]);
    turns.at(-1)?.push(message);
  }
  return turns.filter((turn) => !(isHeartbeat(turn[0]) && isSilent(turn.at(-1)))).flat();
}
