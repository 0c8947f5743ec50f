import type { Tariff } from "@contextclaw/core";
import { TARIFFS } from "./tariffs.ts";

export const LIFETIMES = ["cache-5m", "cache-1h"] as const;
export type Lifetime = (typeof LIFETIMES)[number];

/** A model's prices under a cache of this lifetime. Only a provider that charges for writes charges more for an hour. */
export function withLifetime(listed: Tariff, lifetime: Lifetime): Tariff {
  if (listed.ttlMs === 0) return listed;
  const { ttlMs, cacheWrite: premium } = TARIFFS[lifetime];
  const chargesMore = lifetime === "cache-1h" && !listed.anyPrefix;
  return { ...listed, ttlMs, cacheWrite: chargesMore ? listed.input * premium : listed.cacheWrite };
}
