import { addBuckets, type Buckets, emptyBuckets, totalOf } from "./buckets.ts";
import type { BilledCall, Sums } from "./ledger.ts";

export const emptySums = (): Sums => ({
  calls: 0,
  tokens: emptyBuckets(),
  cost: emptyBuckets(),
  unpricedCalls: 0,
  estimated: { calls: 0, tokens: 0 },
});

export function addCall(sums: Sums, call: BilledCall): void {
  if (!call.recorded) {
    sums.estimated.calls++;
    sums.estimated.tokens += totalOf(call.tokens);
    return;
  }
  sums.calls++;
  addBuckets(sums.tokens, call.tokens);
  if (call.cost) addBuckets(sums.cost, call.cost);
  else sums.unpricedCalls++;
}

/** Undefined, and not 0, where no call could be priced. */
export const costOf = (sums: Sums): number | undefined =>
  sums.calls > sums.unpricedCalls ? totalOf(sums.cost) : undefined;

/** By bucket and in all. Null where no call could be priced. */
export const costsOf = (sums: Sums): (Buckets & { total: number }) | null =>
  costOf(sums) === undefined ? null : { ...sums.cost, total: totalOf(sums.cost) };

/** Exactly the recorded usage, each call once. */
export interface Totals {
  calls: number;
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
}

export function totalsOf({ calls, tokens }: Sums): Totals {
  const { input, cacheRead, cacheWrite, cacheWrite1h, output } = tokens;
  return { calls, input, cacheRead, cacheWrite: cacheWrite + cacheWrite1h, output };
}
