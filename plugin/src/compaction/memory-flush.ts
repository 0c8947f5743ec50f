/**
 * OpenClaw has the agent write its memory down once between two compactions. Folds make those rare, so the flush is made
 * due again whenever the conversation has grown by as much as would have filled the window.
 */
import type { Message } from "@contextclaw/core";
import { LRUCache } from "lru-cache";
import { targetOf } from "../history/restore-history.ts";
import { processState } from "../process-state.ts";
import type { Runtime } from "../runtime.ts";
import type { AssembleParams, HostConfig } from "../sdk.ts";

/** The name of a session's record in the store: the size of its history at the last flush. Part of the store's format. */
const FLUSHED = "openclaw-flush";

/** A flush runs in a session of its own, as some other housekeeping does. */
export const isFlush = ({ sessionKey = "", prompt = "" }: AssembleParams): boolean =>
  sessionKey.includes(":internal-session-effects:") && /memory flush/i.test(prompt);

/** Short of a full window, the host flushes only a transcript of this size. */
const USUAL_FLUSH_SIZE = "2mb";

function bytesOf(size: number | string): number {
  const unit = /[kmgt]/.exec(String(size).toLowerCase())?.[0] ?? "b";
  return Number.parseFloat(String(size)) * 1024 ** "bkmgt".indexOf(unit);
}

/** Less than this since the last flush is not worth another before a compaction. */
const LEAST_NEWS_TOKENS = 20_000;

export interface Growth {
  sessionId: string;
  sessionKey: string;
  history: Message[];
  /** Of the whole history, and of the window. */
  tokens: number;
  budget: number;
  wantsCompaction: boolean;
}

/** The host flushes after a reply, if it is left alone. Where it cannot, as in a read-only sandbox, it does not say so. */
const TURNS_TO_WAIT = 5;
const turnsWaited = processState("flush-waits", () => new LRUCache<string, number>({ max: 5000 }));

/** Makes a flush due if it is time. Resolves to whether one is still to come, which a compaction must wait for. */
export async function scheduleFlush(runtime: Runtime, config: HostConfig, growth: Growth): Promise<boolean> {
  const { sessionId, tokens, wantsCompaction } = growth;
  const { getSessionEntry, patchSessionEntry } = await import("openclaw/plugin-sdk/session-store-runtime");
  const target = await targetOf(config, growth);
  const { memoryFlush, compactionCount = 0 } = getSessionEntry(target) ?? {};
  if (memoryFlush?.compactionCount !== compactionCount) {
    const settings = config.agents?.defaults?.compaction?.memoryFlush ?? {};
    const least = bytesOf(settings.forceFlushTranscriptBytes ?? USUAL_FLUSH_SIZE);
    if (!wantsCompaction || settings.enabled === false || least === 0) return false;
    // The transcript is at least as large as the history.
    if (JSON.stringify(growth.history).length < least) return true;
    const waited = (turnsWaited.get(sessionId) ?? 0) + 1;
    turnsWaited.set(sessionId, waited);
    return waited <= TURNS_TO_WAIT;
  }
  turnsWaited.delete(sessionId);
  const period = wantsCompaction ? LEAST_NEWS_TOKENS : growth.budget;
  const store = runtime.storeFor(growth);
  const flushedAt = (await store.readRecord(sessionId, FLUSHED)) as number | undefined;
  const grown = tokens - (flushedAt ?? Infinity);
  if (grown >= 0 && grown < period) return false;
  await store.updateRecord(sessionId, FLUSHED, () => tokens);
  if (grown < 0) return false;
  await patchSessionEntry({ ...target, preserveActivity: true, update: () => ({ memoryFlush: undefined }) });
  return true;
}
