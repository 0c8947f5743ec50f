import { PRICES, type Prices } from "@contextclaw/core";
import { billOf, totalOf } from "@contextclaw/insight";
import type { Reply } from "@contextclaw/proxy";

/**
 * Dollars, or undefined for a reply that broke off before its usage. Throws if the cost cannot be known. `given` is in
 * dollars per million tokens.
 */
export function priceReply({ usage, model, timestamp, stopReason }: Reply, given?: Prices): number | undefined {
  if (!usage && stopReason === "aborted") return undefined;
  if (!usage) throw new Error("a reply had no usage (a Chat Completions stream needs stream_options.include_usage)");
  const { tokens, cost } = billOf(usage, { model, at: timestamp });
  if (given)
    return (
      PRICES.reduce((sum, price) => sum + tokens[price] * given[price], tokens.cacheWrite1h * given.cacheWrite) / 1e6
    );
  if (!cost) throw new Error(`no price is known for the model "${model}" (give --prices)`);
  return totalOf(cost);
}
