import { basename } from "node:path";
import {
  costOf,
  type EngineLedger,
  type EngineRecord,
  freshOf,
  type Ledger,
  type LedgerCall,
  type Miss,
  type MissCause,
  type Session,
  whySwept,
} from "@contextclaw/insight";
import type { Call, ItemText, Mark, SessionRow, SessionView } from "../contract.ts";
import { compact, counted, money } from "../format.ts";
import { type PlacedItem, placeItems, textOfItem } from "./place-items.ts";
import { firstWords, titleOf } from "./titles.ts";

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
function rowOf(key: string, ledger: Ledger, engine: SessionRow["engine"]): SessionRow {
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

const MISS_CAUSES: Record<MissCause, string> = {
  expired: "The cache had expired",
  "model-changed": "The model changed",
  compaction: "A compaction replaced the history",
  branch: "The conversation branched",
  sweep: "The sweep changed the history",
  "history-edited": "Earlier messages were edited",
  "prefix-changed": "The prompt, the tools or an old message changed",
  provider: "The provider did not serve its cache",
  "no-cache": "No prompt cache was in use",
};

const RESTARTS = {
  compaction: "The host replaced the history with a summary.",
  reset: "The conversation was reset.",
};

function describeSweep({ items, tokensSaved, reason, observed }: EngineLedger["sweeps"][number]): string {
  const what = `${observed ? "Would have evicted" : "Evicted"} ${counted(items, "item")}`;
  return `${what}, freeing about ${compact(tokensSaved)} tokens: ${whySwept(reason)}.`;
}

function pauseOf(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  return minutes < 120 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

function describeMiss({ cause, tokens, extraCost, idleMs }: Miss): string {
  const idle = cause === "expired" && idleMs ? ` after ${pauseOf(idleMs)}` : "";
  const extra = extraCost ? `, for ${money(extraCost)} more` : "";
  return `${MISS_CAUSES[cause]}${idle}: ${compact(tokens)} tokens were billed afresh${extra}.`;
}

/** What happened just before each call, in the order of the calls. */
function marksOf({ calls, stretches, engine }: Ledger): Mark[] {
  const marks: Mark[] = [];
  for (const { cause, call } of stretches) {
    if (cause === "compaction" || cause === "reset") marks.push({ call, kind: "compaction", detail: RESTARTS[cause] });
  }
  for (const sweep of engine?.sweeps ?? [])
    marks.push({ call: sweep.call, kind: "sweep", detail: describeSweep(sweep) });
  for (const { call, ids, tokens } of engine?.recalls ?? []) {
    const detail = `The model fetched about ${compact(tokens)} tokens back from ${counted(ids.length, "item")}.`;
    marks.push({ call, kind: "recall", detail });
  }
  for (const [call, { miss }] of calls.entries()) {
    if (miss) marks.push({ call, kind: "miss", detail: describeMiss(miss) });
  }
  return marks.filter((mark) => mark.call < calls.length).sort((a, b) => a.call - b.call);
}

export interface SessionInput {
  key: string;
  session: Session;
  ledger: Ledger;
  /** What the engine has stored for the session. */
  record?: EngineRecord;
  /** Why there may be a record that could not be read. */
  storeFault?: string;
  warnings?: string[];
}

export interface OpenedSession {
  row: SessionRow;
  view(): SessionView;
  /** Undefined where there is no such item. */
  text(item: number): Promise<ItemText | undefined>;
}

function callOf({ at, model, tokens, cost, promptTokens, context, scale, withoutEngine }: LedgerCall): Call {
  return {
    at,
    model,
    tokens,
    cost,
    context: promptTokens,
    byType: context,
    scale,
    withoutEngine: withoutEngine?.promptTokens,
  };
}

function engineOf({ engine }: Ledger, record?: EngineRecord): SessionRow["engine"] {
  if (!engine) return "none";
  const observed = record?.status?.report.observed ?? engine.sweeps.length > 0;
  return observed && engine.sweeps.every((sweep) => sweep.observed) ? "observing" : "active";
}

/** A session's accounts in the page's terms. The view is built when first asked for, since a list needs only the row. */
export function openSession({ key, session, ledger, record, storeFault, warnings = [] }: SessionInput): OpenedSession {
  const row = {
    ...rowOf(key, ledger, storeFault ? "unknown" : engineOf(ledger, record)),
    title: titleOf(session),
    alias: session.title && firstWords(session.title),
  };
  let placed: PlacedItem[] | undefined;
  let view: SessionView | undefined;
  const items = () => (placed ??= placeItems(session, ledger, record?.journal ?? []));
  return {
    row,
    view() {
      view ??= {
        ...row,
        series: ledger.calls.map(callOf),
        marks: marksOf(ledger),
        items: items().map(({ item }) => item),
        warnings: storeFault ? [...warnings, storeFault] : warnings,
      };
      return view;
    },
    async text(index) {
      const item = items()[index];
      return item && textOfItem(item, async (id) => record?.store.readItem(session.id, id));
    },
  };
}
