import { basename } from "node:path";
import {
  costOf,
  type EngineRecord,
  freshOf,
  LatestCalls,
  type Ledger,
  type LedgerCall,
  type Session,
} from "@contextclaw/insight";
import type { ItemText, SessionRow, SessionView } from "../contract.ts";
import { callsOf } from "./calls.ts";
import { marksOf } from "./marks.ts";
import { type PlacedItem, placeItems, textOfItem } from "./place-items.ts";
import { firstWords, titleOf } from "./titles.ts";

const TREND_POINTS = 48;

function trendOf(calls: readonly LedgerCall[]): number[] {
  const points = Math.min(TREND_POINTS, calls.length);
  const stride = (calls.length - 1) / Math.max(1, points - 1);
  return Array.from({ length: points }, (_, point) => calls[Math.round(point * stride)]?.promptTokens ?? 0);
}

const PROGRAMS: Record<Session["format"], string> = {
  openclaw: "OpenClaw",
  "claude-code": "Claude Code",
  codex: "Codex",
  opencode: "OpenCode",
  gemini: "Gemini CLI",
  chat: "Message list",
};

/** OpenClaw's format is also that of pi and the proxy, and each of OpenClaw's agents has a name of its own. */
const programOf = ({ format, agent }: Ledger["session"]): string =>
  format === "openclaw" && agent !== format ? agent : PROGRAMS[format];

function basisOf({ calls, session }: Ledger): SessionRow["costBasis"] {
  if (session.subscription) return "subscription";
  return calls.some((call) => call.priced === "list") ? "listed" : "recorded";
}

/** A session's line in the list, without message text. */
function rowOf(key: string, ledger: Ledger, engine: SessionRow["engine"]): SessionRow {
  const { session, calls, sums } = ledger;
  const sent = freshOf(sums.tokens) + sums.tokens.cacheRead;
  return {
    key,
    id: session.id,
    origin: [programOf(session), basename(session.project ?? ""), session.parentId ? "child session" : ""].filter(
      Boolean,
    ),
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
  latestCalls(): LatestCalls;
  /** Undefined where there is no such item. */
  text(item: number): Promise<ItemText | undefined>;
}

function latestPlanOf({ status }: Partial<EngineRecord> = {}): SessionView["latestPlan"] {
  if (!status?.cache?.plan || status.report.observed) return undefined;
  const { ttlMs, systemTtlMs, keepWarm } = status.cache.plan;
  return ttlMs || systemTtlMs || keepWarm ? { at: status.at, ttlMs, systemTtlMs, keepWarm } : undefined;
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
  function buildView(): SessionView {
    const series = callsOf(ledger.calls, record?.status?.models);
    const shown = items().map(({ item }) => item);
    return {
      ...row,
      series,
      marks: marksOf(ledger, series, shown),
      items: shown,
      prefix: ledger.session.prefix ?? [],
      latestPlan: latestPlanOf(record),
      warnings: storeFault ? [...warnings, storeFault] : warnings,
    };
  }
  return {
    row,
    view() {
      view ??= buildView();
      return view;
    },
    latestCalls() {
      const latest = new LatestCalls();
      latest.add(session, ledger);
      return latest;
    },
    async text(index) {
      const item = items()[index];
      return item && textOfItem(item, async (id) => record?.store.readItem(session.id, id));
    },
  };
}
