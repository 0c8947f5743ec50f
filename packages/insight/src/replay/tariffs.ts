import type { Tariff, Usage } from "@contextclaw/core";
import { promptTokensOf } from "../session.ts";

export const MINUTE_MS = 60_000;

const CACHED = { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5, ttlMs: 5 * MINUTE_MS };

/** The kinds of price list in use, in multiples of one uncached input token. */
export const TARIFFS = {
  "cache-5m": CACHED,
  "cache-1h": { ...CACHED, cacheWrite: 2, ttlMs: 60 * MINUTE_MS },
  "cheap-read": { ...CACHED, cacheRead: 0.025 },
  "auto-prefix": { ...CACHED, cacheWrite: 1, ttlMs: 30 * MINUTE_MS, anyPrefix: true },
  "no-cache": { ...CACHED, cacheRead: 1, cacheWrite: 1, ttlMs: 0 },
} satisfies Record<string, Tariff>;

export type TariffName = keyof typeof TARIFFS;

export function priceOf(usage: Usage, tariff: Tariff): number {
  const { longContext } = tariff;
  const multiplier = longContext && promptTokensOf(usage) > longContext.tokens ? longContext.multiplier : 1;
  const prompt = usage.input * tariff.input + usage.cacheRead * tariff.cacheRead + usage.cacheWrite * tariff.cacheWrite;
  return multiplier * (prompt + usage.output * tariff.output);
}
