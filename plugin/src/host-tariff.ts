import { DEFAULT_TARIFF, type Message, type Tariff, tariffFor } from "@contextclaw/core";
import type { Route } from "./route.ts";

const BUCKETS = ["input", "cacheRead", "cacheWrite", "output"] as const;
type Prices = Partial<Record<(typeof BUCKETS)[number], number>>;

const HOUR = 3_600_000;
/** Anthropic's price for writing to the one-hour cache, as a multiple of the input price. */
const HOUR_WRITE_FACTOR = 2;

/** Dollars per million tokens: from openclaw.json, else as the host has recorded them, else from the price list. */
export async function hostTariff(route: Route, history: readonly Message[]): Promise<Tariff> {
  const listed = await tariffFor(route.model);
  const known = { ...recordedPrices(route, history), ...configuredPrices(route) };
  const base = listed ?? DEFAULT_TARIFF;
  // A price that the host does not know keeps its listed ratio to one that it does.
  const reference = BUCKETS.find((bucket) => known[bucket] && base[bucket]);
  const scale = reference ? (known[reference] ?? 0) / base[reference] : 1;
  const tariff = { ...base };
  for (const bucket of BUCKETS) tariff[bucket] = known[bucket] ?? base[bucket] * scale;
  if (tariff.ttlMs === 0 && tariff.cacheRead < tariff.input) tariff.ttlMs = DEFAULT_TARIFF.ttlMs;
  return withRetention(tariff, cacheRetention(route));
}

/** The host writes 0 for a price that it does not know. */
function configuredPrices({ config, provider = "", model }: Route): Prices {
  const cost = config.models?.providers?.[provider]?.models?.find(({ id }) => id === model)?.cost;
  return Object.fromEntries(BUCKETS.flatMap((bucket) => (cost?.[bucket] ? [[bucket, cost[bucket]]] : [])));
}

function recordedPrices({ provider, model }: Route, history: readonly Message[]): Prices {
  const prices: Prices = {};
  for (const { usage, ...reply } of history) {
    if (!usage?.cost || reply.model !== model || reply.provider !== provider) continue;
    for (const bucket of BUCKETS) {
      if (usage[bucket] > 0 && usage.cost[bucket] > 0) prices[bucket] = (usage.cost[bucket] / usage[bucket]) * 1e6;
    }
  }
  return prices;
}

/** In the host's order: later sources win. */
function cacheRetention({ config, provider, model, agentId = "" }: Route): unknown {
  const defaults = config.agents?.defaults;
  const agent = config.agents?.entries?.[agentId] ?? config.agents?.list?.find(({ id }) => id === agentId);
  const ref = `${provider}/${model}`;
  const params = {
    ...defaults?.params,
    ...defaults?.models?.[ref]?.params,
    ...agent?.models?.[ref]?.params,
    ...agent?.params,
  };
  const legacy = params.cacheControlTtl && (params.cacheControlTtl === "1h" ? "long" : "short");
  return params.cacheRetention ?? legacy ?? process.env.OPENCLAW_CACHE_RETENTION;
}

function withRetention(tariff: Tariff, retention: unknown): Tariff {
  // A cache that the provider keeps by itself cannot be switched off, and costs no more when it is kept longer.
  if (tariff.anyPrefix) return retention === "long" && tariff.ttlMs > 0 ? { ...tariff, ttlMs: HOUR } : tariff;
  if (retention === "none") return { ...tariff, cacheRead: tariff.input, cacheWrite: tariff.input, ttlMs: 0 };
  if (retention !== "long") return tariff;
  return { ...tariff, cacheWrite: Math.max(tariff.cacheWrite, tariff.input * HOUR_WRITE_FACTOR), ttlMs: HOUR };
}
