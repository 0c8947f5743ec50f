/** What a replay came to. */
export interface Bill {
  /** In the tariff's unit: prompts, output, rewrites and recalls. */
  cost: number;
  /** Prompt tokens sent, cached or not. */
  tokens: number;
  /** The transcript's own model calls. */
  calls: number;
  /** Calls that needed something no longer shown, and were charged one more request to fetch it. */
  recalls: number;
  /** Requests that changed a prefix that was still cached. */
  rewrites: number;
}

export const sumBills = (bills: readonly Bill[]): Bill =>
  bills.reduce(
    (sum, bill) => ({
      cost: sum.cost + bill.cost,
      tokens: sum.tokens + bill.tokens,
      calls: sum.calls + bill.calls,
      recalls: sum.recalls + bill.recalls,
      rewrites: sum.rewrites + bill.rewrites,
    }),
    { cost: 0, tokens: 0, calls: 0, recalls: 0, rewrites: 0 },
  );
