import { hitRateOf, totalOf } from "../ledger/buckets.ts";
import type { Ledger, LedgerCall, Savings } from "../ledger/ledger.ts";
import { costOf, type Totals, totalsOf } from "../ledger/sums.ts";

/** Means for one call. */
export interface PerCall {
  promptTokens: number;
  cost: number | null;
}

export interface SessionSummary {
  id: string;
  agent: string;
  project?: string;
  title?: string;
  parentId?: string;
  source: string;
  firstCallAt?: number;
  lastCallAt?: number;
  totals: Totals;
  cost: number | null;
  unpricedCalls: number;
  cacheHitRate: number | null;
  turns: number;
  recalls: number;
  /** With five calls or more. */
  fifths?: { calls: number; first: PerCall; last: PerCall };
  /** An estimate, where an engine has a journal. */
  savings?: Savings;
}

export const sumOf = <T>(list: readonly T[], value: (each: T) => number): number =>
  list.reduce((sum, each) => sum + value(each), 0);

function perCall(calls: readonly LedgerCall[]): PerCall {
  const costs = calls.flatMap(({ cost }) => (cost ? totalOf(cost) : []));
  return {
    promptTokens: Math.round(sumOf(calls, ({ promptTokens }) => promptTokens) / calls.length),
    cost: costs.length > 0 ? sumOf(costs, Number) / costs.length : null,
  };
}

export function summaryOf({ session, calls, sums, engine }: Ledger): SessionSummary {
  const { id, agent, project, title, parentId, source } = session;
  const fifth = Math.floor(calls.length / 5);
  return {
    id,
    agent,
    project,
    title,
    parentId,
    source: source.path,
    firstCallAt: calls[0]?.at,
    lastCallAt: calls.at(-1)?.at,
    totals: totalsOf(sums),
    cost: costOf(sums) ?? null,
    unpricedCalls: sums.unpricedCalls,
    cacheHitRate: hitRateOf(sums.tokens) ?? null,
    turns: sumOf(calls, ({ opensTurn }) => Number(opensTurn)),
    recalls: sumOf(calls, ({ recalls }) => recalls),
    fifths:
      fifth > 0
        ? { calls: fifth, first: perCall(calls.slice(0, fifth)), last: perCall(calls.slice(-fifth)) }
        : undefined,
    savings: engine?.savings,
  };
}
