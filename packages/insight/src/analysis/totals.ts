import type { Sums } from "../ledger/ledger.ts";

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
