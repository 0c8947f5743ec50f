import { basename } from "node:path";
import { costOf, freshOf, type Ledger, type LedgerCall } from "@contextclaw/insight";
import type { SessionRow } from "../contract.ts";

const TREND_POINTS = 48;

function trendOf(calls: readonly LedgerCall[]): number[] {
  const points = Math.min(TREND_POINTS, calls.length);
  const stride = (calls.length - 1) / Math.max(1, points - 1);
  return Array.from({ length: points }, (_, point) => calls[Math.round(point * stride)]?.promptTokens ?? 0);
}

function basisOf({ calls }: Ledger): SessionRow["costBasis"] {
  return calls.some((call) => call.priced === "list") ? "listed" : "recorded";
}

/** A session's line in the list, without message text. */
export function rowOf(key: string, ledger: Ledger, engine: SessionRow["engine"]): SessionRow {
  const { session, calls, sums } = ledger;
  const sent = freshOf(sums.tokens) + sums.tokens.cacheRead;
  return {
    key,
    id: session.id,
    origin: [session.agent, basename(session.project ?? ""), session.parentId ? "child session" : ""].filter(Boolean),
    models: [...new Set(calls.flatMap((call) => call.model ?? []))],
    lastAt: calls.findLast((call) => call.at !== undefined)?.at ?? session.source.modifiedAt,
    calls: calls.length,
    cost: sums.calls > 0 ? costOf(sums) : undefined,
    costBasis: basisOf(ledger),
    unpricedCalls: sums.unpricedCalls,
    cache: sent > 0 ? { sent, read: sums.tokens.cacheRead } : undefined,
    engine,
    netSavings: engine === "active" ? ledger.engine?.savings.money?.net : undefined,
    trend: trendOf(calls),
  };
}
