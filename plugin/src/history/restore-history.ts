import type { Message } from "@contextclaw/core";
import { LRUCache } from "lru-cache";
import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import { processState } from "../process-state.ts";
import type { AssembleParams, HostConfig, HostMessage } from "../sdk.ts";
import { historyLimit, startWithinLimit } from "./history-limit.ts";
import { joinHistory } from "./join-history.ts";
import { replayable } from "./replayable.ts";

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
