import type { BilledCall, Ledger } from "./ledger.ts";

/** From `since` and before `until`. Epoch ms. */
export interface Period {
  since?: number;
  until?: number;
}

/** What has no time is only in a period without ends. */
export const isWithin = ({ since, until }: Period, at = Number.NaN): boolean =>
  (since === undefined || at >= since) && (until === undefined || at < until);

/** All that was paid for in a ledger's period. */
export const billedIn = ({ calls, strayCalls }: Ledger): BilledCall[] => [
  ...calls.flatMap((call) => [call, ...(call.sideCalls ?? [])]),
  ...strayCalls,
];
