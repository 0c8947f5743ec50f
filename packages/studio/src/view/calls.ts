import { findProfile, HOUR, type ModelOverrides, type Tariff } from "@contextclaw/core";
import { type LedgerCall, totalOf } from "@contextclaw/insight";
import type { CacheUse, Call, SideCalls } from "../contract.ts";
import { sum } from "../format.ts";

function sideCallsOf({ sideCalls = [] }: LedgerCall, keepAlives: boolean): SideCalls | undefined {
  const own = sideCalls.filter(({ keepAlive = false }) => keepAlive === keepAlives);
  if (own.length === 0) return undefined;
  return {
    count: own.length,
    tokens: sum(own.map(({ tokens }) => totalOf(tokens))),
    cost: own.some(({ cost }) => cost) ? sum(own.map(({ cost }) => (cost ? totalOf(cost) : 0))) : undefined,
  };
}

/**
 * No transcript has the lifetime that a request asked for, but the bill tells long writes from default ones. The long
 * ones always come first in a request, and a part that was only read keeps the lifetime that it was written with.
 */
function cacheUseOf(call: LedgerCall, tariff: Tariff, before: CacheUse | undefined): CacheUse | undefined {
  const { tokens, clientTtlMs } = call;
  const { cacheRead, cacheWrite, cacheWrite1h } = tokens;
  if (tariff.ttlMs === 0 || cacheRead + cacheWrite + cacheWrite1h === 0) return undefined;
  const longTtlMs = tariff.longCache?.ttlMs ?? HOUR;
  const kept = cacheRead > 0 ? before : undefined;
  const ttlMs = cacheWrite > 0 ? tariff.ttlMs : cacheWrite1h > 0 ? longTtlMs : (kept?.ttlMs ?? tariff.ttlMs);
  const systemTtlMs = cacheWrite1h > 0 ? longTtlMs : (kept?.systemTtlMs ?? ttlMs);
  return { ttlMs, systemTtlMs, defaultTtlMs: tariff.ttlMs, clientTtlMs };
}

/** The ledger's calls in the page's terms. */
export function callsOf(calls: readonly LedgerCall[], models?: ModelOverrides): Call[] {
  let cache: CacheUse | undefined;
  return calls.map((call) => {
    const { at, model, provider, tokens, cost, promptTokens, context, scale, withoutEngine } = call;
    cache = cacheUseOf(call, findProfile({ model, provider, at }, models).tariff, cache);
    return {
      at,
      model,
      tokens,
      cost,
      context: promptTokens,
      byType: context,
      scale,
      withoutEngine: withoutEngine?.promptTokens,
      cache,
      keepAlives: sideCallsOf(call, true),
      otherCalls: sideCallsOf(call, false),
    };
  });
}
