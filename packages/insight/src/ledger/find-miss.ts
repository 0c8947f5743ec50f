import { HOUR, hasExpired, type SweepReason } from "@contextclaw/core";
import type { Stretch } from "../session.ts";
import type { LedgerCall, Miss, MissCause } from "./ledger.ts";
import { freshRateOf } from "./price-usage.ts";

/** Providers cache in blocks, and hosts reword the last message, so a small loss is no miss. */
const LEAST_TOKENS = 2048;
const LEAST_SHARE = 0.1;

/** What lies between a call and the one before it. */
export interface Interval {
  previous: LedgerCall;
  ttlMs: number;
  /** Whether any call of the session used a cache. */
  caches: boolean;
  /** Set if the call is the first of its stretch. */
  boundary?: Stretch["cause"];
  sweep?: SweepReason;
}

const sizeOf = (call: LedgerCall): number => call.lastPromptTokens ?? call.promptTokens;

const idleOf = (call: LedgerCall, { previous }: Interval): number | undefined =>
  call.at === undefined || previous.at === undefined ? undefined : call.at - previous.at;

/** Why the cache would have been lost with or without the engine, if it would. */
export function coldCauseOf(call: LedgerCall, interval: Interval): MissCause | undefined {
  const { previous, caches, boundary, sweep } = interval;
  if (!caches) return "no-cache";
  if (boundary === "compaction") return "compaction";
  if (call.model !== previous.model) return "model-changed";
  const idleMs = idleOf(call, interval) ?? 0;
  // A cache may last longer than its stated lifetime. So after a sweep, expiry is blamed only on further evidence.
  const gone = !sweep || sweep === "cache-expired" || idleMs > HOUR || call.tokens.cacheRead === 0;
  if (hasExpired(interval, idleMs) && gone) return "expired";
  if (sweep === "prefix-changed") return sweep;
  return boundary === "branch" ? "branch" : undefined;
}

function warmCauseOf(call: LedgerCall, { previous, sweep }: Interval): MissCause {
  if (sweep) return "sweep";
  if (sizeOf(call) < sizeOf(previous)) return "history-edited";
  // A cache that charges for writes is guaranteed, so the prefix must have changed. An automatic one may just miss.
  return call.tokens.cacheWrite + call.tokens.cacheWrite1h > 0 ? "prefix-changed" : "provider";
}

export function findMiss(call: LedgerCall, interval: Interval): Miss | undefined {
  if (!call.recorded || interval.boundary === "reset") return undefined;
  // Each brief is new, so only the system prompt before it can be missed.
  if (call.briefed && call.opensTurn && call.tokens.cacheRead > 0) return undefined;
  const sentBefore = Math.min(sizeOf(interval.previous), sizeOf(call));
  const tokens = sentBefore - call.tokens.cacheRead;
  if (tokens < Math.max(LEAST_TOKENS, sentBefore * LEAST_SHARE)) return undefined;
  return {
    cause: coldCauseOf(call, interval) ?? warmCauseOf(call, interval),
    tokens,
    extraCost: call.rates && tokens * (freshRateOf(call) - call.rates.cacheRead),
    idleMs: idleOf(call, interval),
  };
}
