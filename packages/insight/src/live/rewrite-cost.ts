import { findProfile, HOUR } from "@contextclaw/core";
import { totalOf } from "../ledger/buckets.ts";
import { priceUsage } from "../ledger/price-usage.ts";
import type { Warn } from "../sources/source.ts";
import { readUserModels } from "../sources/user-settings.ts";

interface Rewrite {
  tokens: number;
  ttlMs: number;
  model?: string;
  /** Such as fast mode. */
  modifiers: string[];
}

/** What it costs today to write these tokens to the cache. Null where the model has no price. */
export function rewriteCost({ tokens, ttlMs, model, modifiers }: Rewrite, warn: Warn): number | null {
  const usage = { input: 0, cacheRead: 0, cacheWrite: tokens, cacheWrite1h: ttlMs === HOUR ? tokens : 0, output: 0 };
  const price = priceUsage({ ...usage, modifiers }, findProfile({ model }, readUserModels(warn)));
  return price ? totalOf(price.cost) : null;
}
