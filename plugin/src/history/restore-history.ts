import { blocksOf, isThinking, type Message, textOf } from "@contextclaw/core";
import { LRUCache } from "lru-cache";
import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import { processState } from "../process-state.ts";
import type { AssembleParams, HostConfig, HostMessage } from "../sdk.ts";
import { historyLimit, startWithinLimit } from "./history-limit.ts";

/** The host loads no more of a transcript than this, counted from its end. */
const BYTES_PER_WINDOW_TOKEN = 8;
const MAX_BYTES = 64 * 2 ** 20;
const MAX_EVENTS = 10_000;

const lastSent = processState("histories", () => new LRUCache<string, Message[]>({ max: 200, maxSize: 2 * MAX_BYTES }));

export const forgetHistory = (sessionId: string): void => void lastSent.delete(sessionId);

/**
 * The host's messages, preceded by those that it left out only because the raw transcript has grown too large.
 * They come from the transcript itself, so a reset, a branch and a compaction hold, and no store is needed.
 */
export async function restoreHistory(config: HostConfig, params: AssembleParams): Promise<HostMessage[]> {
  const { sessionId, sessionKey, tokenBudget = 0 } = params;
  const tail = params.messages as Message[];
  if (!sessionKey || tail.length === 0) return params.messages;
  const { readTranscriptStatsSync, resolveStorePath } = await import("openclaw/plugin-sdk/session-store-runtime");
  const agentId = resolveAgentIdFromSessionKey(sessionKey);
  const target = { agentId, sessionId, sessionKey, storePath: resolveStorePath(config.session?.store, { agentId }) };
  const { sizeBytes, eventCount } = readTranscriptStatsSync(target);

  // The budget is smaller than the window, so this errs towards looking.
  const mayBeCut = sizeBytes >= Math.min(MAX_BYTES, tokenBudget * BYTES_PER_WINDOW_TOKEN) || eventCount >= MAX_EVENTS;
  let history = tail;
  if (mayBeCut) {
    const { SessionManager } = await import("openclaw/plugin-sdk/agent-sessions");
    const whole = (await SessionManager.openModelContextAsync(target)).buildSessionContext().messages as Message[];
    history = joinHistory({ whole: replayable(whole, tail), tail, previous: lastSent.get(sessionId) });
  }
  lastSent.set(sessionId, history, { size: Math.max(1, Math.min(sizeBytes, MAX_BYTES)) });
  if (history === tail) return params.messages;

  const start = startWithinLimit(history, historyLimit(config, sessionKey));
  if (history.length - start <= tail.length && start > 0) return params.messages;
  const summaries = history.slice(0, start).filter((message) => message.role === "compactionSummary");
  return [...summaries, ...history.slice(start)] as HostMessage[];
}

interface Histories {
  /** All of the conversation, from the transcript. */
  whole: Message[];
  /** Its end, as the host has prepared it for the model. */
  tail: Message[];
  /** What this function, or the host, gave for an earlier turn. */
  previous?: Message[];
}

/** The host rewrites texts and call ids, but never this. A reply is also a safe place to cut: its results follow it. */
const replyKey = (message: Message & { responseId?: string }): string | undefined =>
  message.role === "assistant" && message.timestamp ? `${message.timestamp} ${message.responseId}` : undefined;

const placesOfReplies = (messages: Message[]) =>
  new Map(messages.flatMap((message, index) => (replyKey(message) ? [[replyKey(message), index] as const] : [])));

/** `tail` with what precedes it in `whole`; `tail` itself if nothing is missing, or if the two share no reply. */
export function joinHistory({ whole, tail, previous = [] }: Histories): Message[] {
  const places = placesOfReplies(whole);
  const tailSeam = tail.findIndex((message) => places.has(replyKey(message)));
  const seam = tailSeam < 0 ? 0 : (places.get(replyKey(tail[tailSeam] as Message)) ?? 0);
  if (seam <= tailSeam || seam === 0) return tail;
  return [...asSentBefore(whole, seam, previous), ...tail.slice(tailSeam)];
}

/**
 * `whole` up to `seam`. What was sent before is reused, since the host prepares a message in more ways than
 * `replayable` knows, and any difference would rewrite the cache each time that a message leaves the tail.
 */
function asSentBefore(whole: Message[], seam: number, previous: Message[]): Message[] {
  const sameStart = previous[0]?.role === whole[0]?.role && previous[0]?.timestamp === whole[0]?.timestamp;
  const places = placesOfReplies(sameStart ? previous : []);
  for (let index = seam; index >= 0; index--) {
    const place = places.get(replyKey(whole[index] as Message));
    if (place !== undefined) return [...previous.slice(0, place), ...whole.slice(index, seam)];
  }
  return whole.slice(0, seam);
}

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
