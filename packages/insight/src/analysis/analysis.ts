/** What `analyze --json` prints, beside its advice. Money is in dollars, and null where nothing could be priced. */

import type { Buckets } from "../ledger/buckets.ts";
import type { MissCause, Savings } from "../ledger/ledger.ts";
import type { Totals } from "../ledger/sums.ts";
import type { Ceiling } from "./ceiling.ts";
import type { PriceNotes } from "./price-notes.ts";
import type { PerCall, SessionSummary } from "./session-summary.ts";

export interface Share {
  name: string;
  count: number;
  tokens: number;
  cost: number | null;
}

export interface CarriedItem {
  sessionId: string;
  label: string;
  type: string;
  tokens: number;
  sends: number;
  carriedTokens: number;
  cost: number | null;
}

export interface ListedMiss {
  sessionId: string;
  at?: number;
  cause: MissCause;
  idleMs?: number;
  tokens: number;
  cost: number | null;
}

export interface Analysis extends PriceNotes {
  totals: Totals;
  /** The same usage with cache writes by lifetime. */
  tokens: Buckets;
  cost: (Buckets & { total: number }) | null;
  /** Calls by where their cost comes from. */
  pricing: { recorded: number; list: number; unknown: number };
  cacheHitRate: number | null;
  byModel: { model: string; calls: number; tokens: Buckets; cost: (Buckets & { total: number }) | null }[];
  misses: { byCause: Share[]; largest: ListedMiss[] };
  /** Over all sessions of five calls or more. */
  fifths?: { first: PerCall; last: PerCall };
  sessions: SessionSummary[];
  /** All that rests on counting the transcript's text, and not on recorded usage alone. */
  estimated: {
    /** They are in no recorded figure. */
    callsWithoutUsage: { calls: number; tokens: number };
    byType: Share[];
    byTool: Share[];
    carried: CarriedItem[];
    engine?: Savings & { sessions: number; sweeps: number; recalls: number };
    ceiling?: Ceiling;
  };
}
