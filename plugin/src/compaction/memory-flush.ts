/**
 * OpenClaw has the agent write its memory down once between two compactions. Folds make those rare, so the flush is made
 * due again whenever the conversation has grown by as much as would have filled the window.
 */
import { targetOf } from "../history/restore-history.ts";
import type { Runtime } from "../runtime.ts";
import type { AssembleParams, HostConfig } from "../sdk.ts";

/** The name of a session's record in the store: the size of its history at the last flush. Part of the store's format. */
const FLUSHED = "openclaw-flush";

/** A flush runs in a session of its own, as some other housekeeping does. */
export const isFlush = ({ sessionKey = "", prompt = "" }: AssembleParams): boolean =>
  sessionKey.includes(":internal-session-effects:") && /memory flush/i.test(prompt);

export interface Growth {
  sessionId: string;
  sessionKey: string;
  /** The whole history, and how much it must have grown since the last flush. */
  tokens: number;
  period: number;
}

/** Resolves to whether a flush was made due just now. The host runs it before the next turn. */
export async function armFlushIfDue(runtime: Runtime, config: HostConfig, growth: Growth): Promise<boolean> {
  const { sessionId, tokens, period } = growth;
  const { getSessionEntry, patchSessionEntry } = await import("openclaw/plugin-sdk/session-store-runtime");
  const target = await targetOf(config, growth);
  const { memoryFlush, compactionCount = 0 } = getSessionEntry(target) ?? {};
  if (memoryFlush?.compactionCount !== compactionCount) return false;
  const store = runtime.storeFor(growth);
  const flushedAt = (await store.readRecord(sessionId, FLUSHED)) as number | undefined;
  const grown = tokens - (flushedAt ?? Infinity);
  if (grown >= 0 && grown < period) return false;
  await store.updateRecord(sessionId, FLUSHED, () => tokens);
  if (grown < 0) return false;
  await patchSessionEntry({ ...target, preserveActivity: true, update: () => ({ memoryFlush: undefined }) });
  return true;
}
