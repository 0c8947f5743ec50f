import type { TieredPrices } from "@pydantic/genai-prices";
import { LRUCache } from "lru-cache";
import type { Tariff } from "../tariff.ts";

const MINUTE = 60_000;

/** Anthropic's ratios: the dearest cache to break, so the safest guess for a model that is not known. */
export const DEFAULT_TARIFF: Tariff = { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5, ttlMs: 5 * MINUTE };

/** Caches without a write price promise no lifetime, and often outlive five minutes. */
const AUTOMATIC_CACHE_TTL_MS = 30 * MINUTE;

const known = new LRUCache<string, Promise<Tariff | undefined>>({ max: 200 });

const base = (price: number | TieredPrices | undefined) => (typeof price === "object" ? price.base : price);

async function lookUp(model: string): Promise<Tariff | undefined> {
  const { calcPrice } = await import("@pydantic/genai-prices");
  const found = calcPrice({}, model) ?? calcPrice({}, model.slice(model.lastIndexOf("/") + 1));
  const prices = found?.model_price ?? {};
  const input = base(prices.input_mtok);
  if (!input) return undefined;
  const cacheRead = base(prices.cache_read_mtok);
  const cacheWrite = base(prices.cache_write_mtok);
  const explicit = found?.provider.id === "anthropic" || /claude/i.test(model);
  const step = typeof prices.input_mtok === "object" ? prices.input_mtok.tiers[0] : undefined;
  return {
    input,
    cacheRead: cacheRead ?? input,
    cacheWrite: cacheWrite ?? input,
    output: base(prices.output_mtok) ?? input,
    ttlMs: cacheRead === undefined ? 0 : explicit ? DEFAULT_TARIFF.ttlMs : AUTOMATIC_CACHE_TTL_MS,
    anyPrefix: !explicit,
    ...(step && { longContext: { tokens: step.start, multiplier: step.price / input } }),
  };
}

/** List prices in dollars per million tokens, from the bundled table. Undefined for a model that it lacks. */
export function tariffFor(model: string | undefined): Promise<Tariff | undefined> {
  if (!model) return Promise.resolve(undefined);
  const tariff = known.get(model) ?? lookUp(model).catch(() => undefined);
  known.set(model, tariff);
  return tariff;
}
