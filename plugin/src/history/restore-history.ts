import { blocksOf, HOST_TURN, isThinking, isToolCall, type Message, textOf, withoutIdleTurns } from "@contextclaw/core";
import { LRUCache } from "lru-cache";
import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import { hasHeartbeats } from "../heartbeats.ts";
import { processState } from "../process-state.ts";
import type { AssembleParams, HostConfig, HostMessage } from "../sdk.ts";
import { placesOfReplies, replyKey, withActedTurns } from "./acted-turns.ts";
import { historyLimit, startWithinLimit } from "./history-limit.ts";

/** The host loads no more of a transcript than this, counted from its end. */
const BYTES_PER_WINDOW_TOKEN = 8;
const MAX_BYTES = 64 * 2 ** 20;
const MAX_EVENTS = 10_000;

const lastSent = processState("histories", () => new LRUCache<string, Message[]>({ max: 200, maxSize: 2 * MAX_BYTES }));

/** The sessions whose transcript, as last read, was half as long as the host can load for a flush or a compaction. */
const nearLimit = processState("long-transcripts", () => new LRUCache<string, boolean>({ max: 5000 }));

export const isNearHostLimit = (sessionId: string): boolean => nearLimit.get(sessionId) === true;

export const forgetHistory = (sessionId: string): void => void lastSent.delete(sessionId);

interface Session {
  sessionId: string;
  sessionKey: string;
}

/** Where the host keeps a session, in the form that its functions take. */
export async function targetOf(config: HostConfig, { sessionId, sessionKey }: Session) {
  const { resolveStorePath } = await import("openclaw/plugin-sdk/session-store-runtime");
  const agentId = resolveAgentIdFromSessionKey(sessionKey);
  return { agentId, sessionId, sessionKey, storePath: resolveStorePath(config.session?.store, { agentId }) };
}

async function readTranscript(config: HostConfig, session: Session, tail: Message[]): Promise<Message[]> {
  const { SessionManager } = await import("openclaw/plugin-sdk/agent-sessions");
  const context = await SessionManager.openModelContextAsync(await targetOf(config, session));
  const messages = context.buildSessionContext().messages as Message[];
  nearLimit.set(session.sessionId, messages.length > MAX_EVENTS / 2);
  return replayable(messages, tail);
}

/**
 * The host's messages, with those that it left out only because the raw transcript has grown too large, or because a
 * heartbeat acted in silence. They come from the transcript itself, so a reset, a branch and a compaction hold, and no
 * store is needed.
 */
export async function restoreHistory(config: HostConfig, params: AssembleParams): Promise<HostMessage[]> {
  const { sessionId, sessionKey, tokenBudget = 0 } = params;
  const tail = params.messages as Message[];
  if (!sessionKey || (tail.length === 0 && !hasHeartbeats(config, sessionKey))) return params.messages;
  const { readTranscriptStatsSync } = await import("openclaw/plugin-sdk/session-store-runtime");
  const { sizeBytes, eventCount } = readTranscriptStatsSync(await targetOf(config, { sessionId, sessionKey }));

  // The budget is smaller than the window, so this errs towards looking.
  const mayBeCut = sizeBytes >= Math.min(MAX_BYTES, tokenBudget * BYTES_PER_WINDOW_TOKEN) || eventCount >= MAX_EVENTS;
  const mayLackActs = !tail.some(isRuntimeContext) && hasHeartbeats(config, sessionKey);
  let history = tail;
  if (mayBeCut || mayLackActs) {
    const whole = await readTranscript(config, { sessionId, sessionKey }, tail);
    if (mayBeCut) history = joinHistory({ whole, tail, previous: lastSent.get(sessionId) });
    history = withActedTurns(history, whole);
  }
  lastSent.set(sessionId, history, { size: Math.max(1, Math.min(sizeBytes, MAX_BYTES)) });
  if (history === tail) return params.messages;

  const start = startWithinLimit(history, historyLimit(config, sessionKey));
  if (history.length - start <= tail.length && start > 0) return params.messages;
  const summaries = history.slice(0, start).filter((message) => message.role === "compactionSummary");
  return [...summaries, ...history.slice(start)] as HostMessage[];
}

/** The history that the next turn will start from, as nearly as it can be told between turns. */
export async function currentHistory(config: HostConfig, session: Session): Promise<Message[]> {
  const previous = lastSent.get(session.sessionId) ?? [];
  const whole = await readTranscript(config, session, previous);
  return asSentBefore(whole, whole.length, previous);
}

/** A memory flush runs on a copy of a conversation's end, under an id of its own. This puts the start before it. */
export function withStartOfSource(tail: Message[]): Message[] {
  const firstReply = tail.map(replyKey).find(Boolean);
  const source = lastSent.find((history) => history.some((message) => replyKey(message) === firstReply));
  return firstReply && source ? joinHistory({ whole: source, tail }) : tail;
}

interface Histories {
  /** All of the conversation, from the transcript. */
  whole: Message[];
  /** Its end, as the host has prepared it for the model. */
  tail: Message[];
  /** What this function, or the host, gave for an earlier turn. */
  previous?: Message[];
}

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
  for (let index = Math.min(seam, whole.length - 1); index >= 0; index--) {
    const place = places.get(replyKey(whole[index] as Message));
    if (place !== undefined) return [...previous.slice(0, place), ...whole.slice(index, seam)];
  }
  return whole.slice(0, seam);
}

type Stored = Message & { stopReason?: string; details?: unknown };

const isRuntimeContext = ({ customType }: Stored) => customType === HOST_TURN.customType;

/** The host's own notes in the transcript, such as copies of delivered messages, and replies that failed or were silence. */
function isUnsentReply(message: Stored): boolean {
  if (message.role !== "assistant") return false;
  const isSilent = textOf(message).trim() === "NO_REPLY" && !blocksOf(message).some(isToolCall);
  return (
    message.provider === "openclaw" || message.stopReason === "error" || blocksOf(message).length === 0 || isSilent
  );
}

/**
 * Transcript messages without what the host keeps from the model. `tail` shows what it does on this route.
 * Call ids, pairing and turn order are left to the host, which sees to them on every request.
 */
export function replayable(whole: Stored[], tail: Message[]): Message[] {
  const keepsRuntimeContext = tail.some(isRuntimeContext);
  const compactedAt = whole[0]?.role === "compactionSummary" ? new Date(whole[0].timestamp ?? 0).getTime() : 0;
  const sent = whole
    .map(({ details, ...message }) => (message.role === "toolResult" || !details ? message : { ...message, details }))
    .map((message) => ((message.timestamp ?? 0) < compactedAt ? withoutThinking(message) : message))
    .filter((message) => !isUnsentReply(message) && (keepsRuntimeContext || !isRuntimeContext(message)));
  return [...withoutIdleTurns(sent, false).messages];
}

/** A compaction makes the signatures of earlier thinking invalid. */
const withoutThinking = (message: Message): Message =>
  message.role === "assistant" ? { ...message, content: blocksOf(message).filter((b) => !isThinking(b)) } : message;
