import type { EngineRecord, Ledger, LedgerCall, Session } from "@contextclaw/insight";
import type { Call, ItemText, SessionRow, SessionView } from "../contract.ts";
import { marksOf } from "./marks-of.ts";
import { type PlacedItem, placeItems } from "./place-items.ts";
import { rowOf } from "./row-of.ts";
import { textOfItem } from "./text-of-item.ts";
import { firstWords, titleOf } from "./titles.ts";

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
