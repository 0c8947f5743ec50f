import { findProfile } from "@contextclaw/core";
import { priceUsage, totalOf } from "@contextclaw/insight";
import type { Reply } from "@contextclaw/proxy";

const BUCKETS = ["input", "cacheRead", "cacheWrite", "output"] as const;

/** Dollars per million tokens. */
export type Prices = Record<(typeof BUCKETS)[number], number>;

/** Dollars, or undefined for a reply that broke off before its usage. Throws if the cost cannot be known. */
export function priceReply({ usage, model, timestamp, stopReason }: Reply, given?: Prices): number | undefined {
  if (!usage && stopReason === "aborted") return undefined;
  if (!usage) throw new Error("a reply had no usage (a Chat Completions stream needs stream_options.include_usage)");
  if (given) return BUCKETS.reduce((sum, bucket) => sum + usage[bucket] * given[bucket], 0) / 1e6;
  const price = priceUsage(usage, findProfile({ model, at: timestamp }));
  if (!price) throw new Error(`no price is known for the model "${model}" (give --prices)`);
  return totalOf(price.cost);
}
