import { DEFAULT_TARIFF, HOUR, MINUTE, type Tariff, withLifetime } from "@contextclaw/core";

/** The cache lifetimes that `replay` compares. */
export const LIFETIMES = { "cache-5m": 5 * MINUTE, "cache-1h": HOUR };
export type Lifetime = keyof typeof LIFETIMES;

/** The kinds of price list in use, in multiples of one uncached input token. */
export const TARIFFS = {
  /** The newest Claude models'. */
  today: { ...DEFAULT_TARIFF, cacheRead: 0.05 },
  "cache-5m": DEFAULT_TARIFF,
  "cache-1h": withLifetime(DEFAULT_TARIFF, HOUR),
  "cheap-read": { ...DEFAULT_TARIFF, cacheRead: 0.025 },
  "auto-prefix": { ...DEFAULT_TARIFF, cacheWrite: 1, ttlMs: 30 * MINUTE, longCache: undefined, anyPrefix: true },
  "no-cache": withLifetime(DEFAULT_TARIFF, 0),
} satisfies Record<string, Tariff>;

export type TariffName = keyof typeof TARIFFS;
