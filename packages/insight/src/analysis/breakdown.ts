/** What `analyze --by` shows: recorded usage and its cost, by period, model or project. */

import { type Buckets, totalOf } from "../ledger/buckets.ts";
import type { BilledCall, Ledger, Sums } from "../ledger/ledger.ts";
import { addCall, costsOf, emptySums, type Totals, totalsOf } from "../ledger/sums.ts";
import { PriceNoter, type PriceNotes } from "./price-notes.ts";
import { type CallReading, readCalls } from "./read-calls.ts";
import type { Selection } from "./selection.ts";

export const GROUPINGS = ["day", "week", "month", "model", "project"] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface BreakdownFigures {
  totals: Totals;
  /** Of the calls that have a price, and null if none has. */
  cost: (Buckets & { total: number }) | null;
  unpricedCalls: number;
  /** The dearest first. */
  models: string[];
}

export interface Breakdown extends BreakdownFigures, PriceNotes {
  by: Grouping;
  /** Periods in order of time, and otherwise the dearest first. `key` is null where the transcript does not say. */
  rows: (BreakdownFigures & { key: string | null })[];
}

const twoDigits = (value: number): string => String(value).padStart(2, "0");
const monthOf = (date: Date): string => `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}`;
const dayOf = (date: Date): string => `${monthOf(date)}-${twoDigits(date.getDate())}`;
const mondayOf = (date: Date): Date =>
  new Date(date.getFullYear(), date.getMonth(), date.getDate() - ((date.getDay() + 6) % 7));

/** In the local time zone. A week is named for its Monday. */
function keyOf(by: Grouping, { at, model }: BilledCall, { project }: Ledger["session"]): string | undefined {
  if (by === "model") return model;
  if (by === "project") return project;
  if (at === undefined) return undefined;
  const date = new Date(at);
  return by === "month" ? monthOf(date) : dayOf(by === "week" ? mondayOf(date) : date);
}

const dearestFirst = (a: Sums, b: Sums): number => totalOf(b.cost) - totalOf(a.cost) || b.calls - a.calls;

class Tally {
  readonly sums = emptySums();
  readonly #models = new Map<string, Sums>();

  add(call: BilledCall): void {
    const { model = "unknown" } = call;
    const own = this.#models.get(model) ?? emptySums();
    this.#models.set(model, own);
    addCall(own, call);
    addCall(this.sums, call);
  }

  get models(): [string, Sums][] {
    return [...this.#models].sort(([, a], [, b]) => dearestFirst(a, b));
  }

  get figures(): BreakdownFigures {
    const { sums } = this;
    return {
      totals: totalsOf(sums),
      cost: costsOf(sums),
      unpricedCalls: sums.unpricedCalls,
      models: this.models.map(([model]) => model),
    };
  }
}

/** Undefined if no session is selected. */
export async function readBreakdown(
  by: Grouping,
  selection: Selection,
  options: CallReading = {},
): Promise<Breakdown | undefined> {
  const all = new Tally();
  const groups = new Map<string | null, Tally>();
  const noter = new PriceNoter();
  let found = false;
  for await (const { session, calls } of readCalls(selection, options)) {
    found = true;
    noter.add(session, calls);
    for (const call of calls) {
      const key = keyOf(by, call, session) ?? null;
      const group = groups.get(key) ?? new Tally();
      groups.set(key, group);
      group.add(call);
      all.add(call);
    }
  }
  if (!found) return undefined;
  const rows = [...groups]
    .sort(([keyA, a], [keyB, b]) =>
      by === "model" || by === "project" ? dearestFirst(a.sums, b.sums) : (keyA ?? "") < (keyB ?? "") ? -1 : 1,
    )
    .map(([key, { figures }]) => ({ key, ...figures }));
  return { by, ...all.figures, rows, ...noter.notes };
}
