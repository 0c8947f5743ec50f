import {
  findProfile,
  HOUR,
  type Message,
  type ModelOverrides,
  PRICES,
  type Prices,
  type Tariff,
  withLifetime,
} from "@contextclaw/core";
import { agentEntry } from "./heartbeats.ts";
import type { HostConfig } from "./sdk.ts";

/** Which model a turn goes to, and the config that says how. */
export interface Route {
  config: HostConfig;
  provider?: string;
  model?: string;
  agentId?: string;
}

/** The model's tariff with the cache that the host asks for. Prices in openclaw.json win over those that it recorded. */
export function hostTariff(route: Route, history: readonly Message[], overrides?: ModelOverrides): Tariff {
  const hostPrices = { ...recordedPrices(route, history), ...configuredPrices(route) };
  const { tariff } = findProfile({ model: route.model, provider: route.provider, hostPrices }, overrides);
  const retention = cacheRetention(route);
  // The host sets Anthropic's lifetime. It cannot switch off OpenAI's cache, nor ask for the 12 hours of newer models.
  const setsLifetime = tariff.longCache?.ttlMs === HOUR;
  if (retention === "long" && (setsLifetime || tariff.anyPrefix)) return withLifetime(tariff, HOUR);
  return retention === "none" && setsLifetime ? withLifetime(tariff, 0) : tariff;
}

/** Whether `hostTariff` gives dollars, and not just the usual ratios. */
export const isPriced = (route: Route, overrides?: ModelOverrides): boolean =>
  findProfile({ model: route.model, provider: route.provider, hostPrices: configuredPrices(route) }, overrides).priced;

/** The host writes 0 for a price that it does not know. */
function configuredPrices({ config, provider = "", model }: Route): Partial<Prices> {
  const cost = config.models?.providers?.[provider]?.models?.find(({ id }) => id === model)?.cost;
  return Object.fromEntries(PRICES.flatMap((bucket) => (cost?.[bucket] ? [[bucket, cost[bucket]]] : [])));
}

function recordedPrices({ provider, model }: Route, history: readonly Message[]): Partial<Prices> {
  const prices: Partial<Prices> = {};
  for (const { usage, ...reply } of history) {
    if (!usage?.cost || reply.model !== model || reply.provider !== provider) continue;
    for (const bucket of PRICES) {
      if (usage[bucket] > 0 && usage.cost[bucket] > 0) prices[bucket] = (usage.cost[bucket] / usage[bucket]) * 1e6;
    }
  }
  return prices;
}

/** In the host's order: later sources win. */
export function cacheRetention({ config, provider, model, agentId = "" }: Route): unknown {
  const defaults = config.agents?.defaults;
  const agent = agentEntry(config, agentId);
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
