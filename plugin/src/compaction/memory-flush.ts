/**
 * OpenClaw has the agent write its memory down once between two compactions. Folds make those rare, so the flush is made
 * due again whenever the conversation has grown by as much as would have filled the window.
 */
import type { Message } from "@contextclaw/core";
import { targetOf } from "../history/restore-history.ts";
import type { Runtime } from "../runtime.ts";
import type { AssembleParams, HostConfig } from "../sdk.ts";

/** The name of a session's record in the store: the size of its history at the last flush. Part of the store's format. */
const FLUSHED = "openclaw-flush";

/** A flush runs in a session of its own, as some other housekeeping does. */
export const isFlush = ({ sessionKey = "", prompt = "" }: AssembleParams): boolean =>
  sessionKey.includes(":internal-session-effects:") && /memory flush/i.test(prompt);

const USUAL_FLUSH_SIZE = "2mb";

/** Short of a full window, the host flushes only a transcript of some size. The history is no larger than that is. */
function isTooShortToFlush(config: HostConfig, history: Message[]): boolean {
  const { enabled, forceFlushTranscriptBytes: size = USUAL_FLUSH_SIZE } =
    config.agents?.defaults?.compaction?.memoryFlush ?? {};
  const unit = /[kmgt]/.exec(String(size).toLowerCase())?.[0] ?? "b";
  const bytes = Number.parseFloat(String(size)) * 1024 ** "bkmgt".indexOf(unit);
  return enabled !== false && JSON.stringify(history).length < bytes;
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

/**
 * Makes a flush due if it is time. Resolves to whether one is still to come, which a compaction must wait for. The host
 * tries before each turn of the user's, so one that it has just passed up, as in a read-only sandbox, is not waited for.
 */
export async function scheduleFlush(runtime: Runtime, config: HostConfig, growth: Growth): Promise<boolean> {
  const { sessionId, tokens, wantsCompaction } = growth;
  const { getSessionEntry, patchSessionEntry } = await import("openclaw/plugin-sdk/session-store-runtime");
  const target = await targetOf(config, growth);
  const { memoryFlush, compactionCount = 0 } = getSessionEntry(target) ?? {};
  if (memoryFlush?.compactionCount !== compactionCount)
    return wantsCompaction && isTooShortToFlush(config, growth.history);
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
