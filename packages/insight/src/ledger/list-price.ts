import { calcPrice, type ModelPrice, type PriceCalculationResult } from "@pydantic/genai-prices";
import type { Buckets } from "./buckets.ts";

const DAY_MS = 86_400_000;

export interface PricedCall {
  model?: string;
  provider?: string;
  at?: number;
}

const listings = new Map<string, PriceCalculationResult>();

function search(model: string, providerId: string | undefined, timestamp: Date): PriceCalculationResult {
  const bare = model.slice(model.lastIndexOf("/") + 1);
  const atProvider = providerId ? calcPrice({}, model, { providerId, timestamp }) : null;
  return atProvider ?? calcPrice({}, model, { timestamp }) ?? calcPrice({}, bare, { timestamp });
}

/** Prices change, so a call gets those of its day. */
function listingOf({ model, provider, at = Date.now() }: PricedCall): PriceCalculationResult {
  if (!model) return null;
  const day = Math.floor(at / DAY_MS);
  const key = `${day} ${provider} ${model}`;
  if (!listings.has(key)) listings.set(key, search(model, provider, new Date((day + 0.5) * DAY_MS)));
  return listings.get(key) ?? null;
}

function perToken(price: ModelPrice[string], promptTokens: number): number | undefined {
  if (typeof price !== "object") return price === undefined ? undefined : price / 1e6;
  return (price.tiers.findLast(({ start }) => promptTokens > start)?.price ?? price.base) / 1e6;
}

/** Dollars per token for a request of this size. Undefined for a model that the table lacks. */
export function listRates(call: PricedCall, promptTokens: number): Buckets | undefined {
  const prices = listingOf(call)?.model_price;
  const input = perToken(prices?.input_mtok, promptTokens);
  if (!prices || input === undefined) return undefined;
  const cacheWrite = perToken(prices.cache_write_mtok, promptTokens) ?? input;
  return {
    input,
    cacheRead: perToken(prices.cache_read_mtok, promptTokens) ?? input,
    cacheWrite,
    cacheWrite1h: perToken(prices.cache_write_1h_mtok, promptTokens) ?? cacheWrite,
    output: perToken(prices.output_mtok, promptTokens) ?? input,
  };
}

export const listedWindow = (call: PricedCall): number | undefined => listingOf(call)?.model.context_window;
