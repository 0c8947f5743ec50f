import type { Ledger } from "../ledger/ledger.ts";

interface Amount {
  tokens: number;
  cost: number;
}

/** The most that refusing large whole-file reads could have saved: as if none of their text had been needed. */
export interface Ceiling {
  lines: number;
  /** All file reads, and those of them that were whole and over `lines`. */
  fileReads: number;
  largeReads: number;
  once: Amount;
  /** On every request up to the next compaction. */
  carried: Amount;
  /** One more request for each refusal: the history read from the cache, and the call written again. */
  roundTrips: Amount;
}

const nothing = (): Amount => ({ tokens: 0, cost: 0 });

export const emptyCeiling = (lines: number): Ceiling => ({
  lines,
  fileReads: 0,
  largeReads: 0,
  once: nothing(),
  carried: nothing(),
  roundTrips: nothing(),
});

/** About what a ranged read takes to ask for. */
const CALL_TOKENS = 100;

function addAmount(amount: Amount, tokens: number, cost: number): void {
  amount.tokens += tokens;
  amount.cost += cost;
}

export function addToCeiling(ceiling: Ceiling, { items, calls }: Ledger): void {
  const caches = calls.some(({ tokens }) => tokens.cacheRead > 0);
  for (const item of items) {
    const call = calls[item.firstCall];
    if (!item.read || item.inherited || item.sends === 0 || !call) continue;
    ceiling.fileReads++;
    if (item.read.ranged || item.read.lines <= ceiling.lines) continue;
    ceiling.largeReads++;
    addAmount(ceiling.once, item.tokens, item.firstCost);
    addAmount(ceiling.carried, item.carriedTokens, item.cost);
    const { rates, promptTokens, scale } = call;
    const history = Math.max(0, Math.round(promptTokens - item.tokens * scale));
    const cost = rates ? history * (caches ? rates.cacheRead : rates.input) + CALL_TOKENS * rates.output : 0;
    addAmount(ceiling.roundTrips, history + CALL_TOKENS, cost);
  }
}
