import {
  DEFAULT_TARIFF,
  findProfile,
  type ModelOverrides,
  type ModelProfile,
  type ModelQuery,
  pricesAt,
  promptTokensOf,
  type Tariff,
  withLifetime,
} from "@contextclaw/core";
import type { RecordedUsage } from "@contextclaw/wire";
import { BUCKETS, type Buckets, bucketsOf, emptyBuckets, freshOf, totalOf } from "./buckets.ts";
import type { BilledCall, LedgerCall } from "./ledger.ts";

export type Price = Required<Pick<LedgerCall, "cost" | "rates" | "priced">>;

function map(value: (bucket: keyof Buckets) => number): Buckets {
  const buckets = emptyBuckets();
  for (const bucket of BUCKETS) buckets[bucket] = value(bucket);
  return buckets;
}

/** Per token, for a request of this size. */
function ratesOf(tariff: Tariff, promptTokens: number): Buckets {
  const long = tariff.longCache ? withLifetime(tariff, tariff.longCache.ttlMs) : tariff;
  const prices = { ...pricesAt(tariff, promptTokens), cacheWrite1h: pricesAt(long, promptTokens).cacheWrite };
  return map((bucket) => prices[bucket] / 1e6);
}

/** Rates that give the recorded cost. `guide` supplies the ratios that the record does not. */
function recordedRates({ cost, charged = 0 }: RecordedUsage, tokens: Buckets, guide: Buckets): Buckets {
  const parts = cost ? cost.input + cost.cacheRead + cost.cacheWrite + cost.output : 0;
  const factor = (cost?.total || parts || charged) / totalOf(map((bucket) => tokens[bucket] * guide[bucket]));
  const rates = map((bucket) => guide[bucket] * factor);
  if (!cost || parts === 0) return rates;
  for (const bucket of ["input", "cacheRead", "output"] as const)
    if (tokens[bucket] > 0) rates[bucket] = cost[bucket] / tokens[bucket];
  const written = tokens.cacheWrite * guide.cacheWrite + tokens.cacheWrite1h * guide.cacheWrite1h;
  for (const bucket of ["cacheWrite", "cacheWrite1h"] as const)
    if (written > 0) rates[bucket] = (guide[bucket] * cost.cacheWrite) / written;
  // pi takes the total from the provider where that reports one, and still estimates the parts.
  const sum = totalOf(map((bucket) => tokens[bucket] * rates[bucket]));
  return cost.total > 0 && sum > 0 ? map((bucket) => rates[bucket] * (cost.total / sum)) : rates;
}

/** A cost that the transcript records wins over list prices. A recorded 0 only means that the host knew no price. */
export function priceUsage(usage: RecordedUsage, { tariff, priced, free, extras }: ModelProfile): Price | undefined {
  const tokens = bucketsOf(usage);
  const list = ratesOf(tariff, usage.lastRequest?.promptTokens ?? promptTokensOf(usage));
  const costAt = (rates: Buckets) => map((bucket) => tokens[bucket] * rates[bucket]);
  if (totalOf(tokens) > 0 && (usage.charged || Object.values(usage.cost ?? {}).some((cost) => cost > 0))) {
    const guide = BUCKETS.every((bucket) => list[bucket] > 0) ? list : ratesOf(DEFAULT_TARIFF, 0);
    const rates = recordedRates(usage, tokens, guide);
    return { rates, cost: costAt(rates), priced: "recorded" };
  }
  if (!priced && !free) return undefined;
  const factor = (usage.modifiers ?? []).reduce((all, name) => all * (extras?.factors?.[name] ?? 1), free ? 0 : 1);
  const rates = factor === 1 ? list : map((bucket) => list[bucket] * factor);
  const cost = costAt(rates);
  // A search is the model's doing, so its fee goes with the output.
  cost.output += (usage.webSearches ?? 0) * (extras?.webSearch ?? 0);
  return { rates, cost, priced: "list" };
}

/** The calls that the provider made and billed beside a reply, each at its own model's prices. */
export function sideCallsOf(usage: RecordedUsage, query: ModelQuery, models?: ModelOverrides): BilledCall[] {
  return (usage.sideCalls ?? []).map(({ model = query.model, provider = query.provider, keepAlive, ...used }) => {
    const at = used.timestamp ?? query.at;
    const price = priceUsage(used, findProfile({ ...query, model, provider, at }, models));
    return {
      at,
      model,
      recorded: true,
      tokens: bucketsOf(used),
      cost: price?.cost,
      priced: price?.priced,
      ...(keepAlive && { keepAlive }),
    };
  });
}

/** What this call paid for each token that was not read from the cache. */
export function freshRateOf({ tokens, cost, rates }: LedgerCall): number {
  if (!cost || !rates) return 0;
  return freshOf(tokens) > 0 ? freshOf(cost) / freshOf(tokens) : rates.cacheWrite;
}

export const inputCostOf = ({ cost }: BilledCall): number => (cost ? freshOf(cost) + cost.cacheRead : 0);
