import { hitRateOf } from "../ledger/buckets.ts";
import type { Ledger, Sums } from "../ledger/ledger.ts";
import { billedIn } from "../ledger/period.ts";
import { addCall, costOf, costsOf, emptySums, totalsOf } from "../ledger/sums.ts";
import type { Analysis, CarriedItem, ListedMiss, Share } from "./analysis.ts";
import { addToCeiling, type Ceiling, emptyCeiling } from "./ceiling.ts";
import { PriceNoter } from "./price-notes.ts";
import { type PerCall, type SessionSummary, summaryOf, sumOf } from "./session-summary.ts";

interface Weighed {
  cost: number | null;
  tokens: number;
  carriedTokens?: number;
}

const dearestFirst = (a: Weighed, b: Weighed): number =>
  (b.cost ?? 0) - (a.cost ?? 0) || (b.carriedTokens ?? b.tokens) - (a.carriedTokens ?? a.tokens);

/** Sums by name. */
class Shares {
  readonly #shares = new Map<string, Share>();

  add(name: string, count: number, tokens: number, cost: number | null): void {
    const share = this.#shares.get(name) ?? { name, count: 0, tokens: 0, cost: null };
    this.#shares.set(name, share);
    share.count += count;
    share.tokens += tokens;
    if (cost !== null) share.cost = (share.cost ?? 0) + cost;
  }

  ranked(): Share[] {
    return [...this.#shares.values()]
      .map((share) => ({ ...share, tokens: Math.round(share.tokens) }))
      .sort(dearestFirst);
  }
}

/** The dearest few of any number. */
export class Dearest<T extends Weighed> {
  readonly #size: number;
  #kept: T[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  add(candidate: T): void {
    this.#kept.push(candidate);
    if (this.#kept.length > 2 * this.#size + 100) this.#kept = this.ranked();
  }

  ranked(): T[] {
    return this.#kept.toSorted(dearestFirst).slice(0, this.#size);
  }
}

export interface AnalyzerOptions {
  /** How many items and misses are listed. */
  top: number;
  /** A whole-file read of more lines is large. */
  lines: number;
  ceiling?: boolean;
}

/** The mean over the calls of that fifth in all sessions. */
function meanOf(sessions: SessionSummary[], part: "first" | "last"): PerCall {
  const all = sessions.flatMap(({ fifths }) => fifths ?? []);
  const priced = all.filter(({ first, last }) => first.cost !== null && last.cost !== null);
  const mean = (some: typeof all, field: keyof PerCall) =>
    sumOf(some, (fifths) => (fifths[part][field] ?? 0) * fifths.calls) / sumOf(some, ({ calls }) => calls);
  return { promptTokens: Math.round(mean(all, "promptTokens")), cost: priced.length > 0 ? mean(priced, "cost") : null };
}

/** Sums up any number of ledgers, and keeps none of them. */
export class Analyzer {
  readonly #options: AnalyzerOptions;
  readonly #sums = emptySums();
  readonly #pricing = { recorded: 0, list: 0, unknown: 0 };
  readonly #models = new Map<string, Sums>();
  readonly #noter = new PriceNoter();
  readonly #types = new Shares();
  readonly #tools = new Shares();
  readonly #causes = new Shares();
  readonly #carried: Dearest<CarriedItem>;
  readonly #misses: Dearest<ListedMiss>;
  readonly #sessions: SessionSummary[] = [];
  readonly #ceiling: Ceiling;
  #engine: Analysis["estimated"]["engine"];

  constructor(options: AnalyzerOptions) {
    this.#options = options;
    this.#carried = new Dearest(options.top);
    this.#misses = new Dearest(options.top);
    this.#ceiling = emptyCeiling(options.lines);
  }

  add(ledger: Ledger): void {
    this.#sessions.push(summaryOf(ledger));
    this.#addCalls(ledger);
    this.#addItems(ledger);
    this.#addEngine(ledger);
    addToCeiling(this.#ceiling, ledger);
  }

  finish(): Analysis {
    const sums = this.#sums;
    const sessions = this.#sessions.toSorted(
      (a, b) => (b.cost ?? 0) - (a.cost ?? 0) || b.totals.calls - a.totals.calls,
    );
    return {
      totals: totalsOf(sums),
      tokens: sums.tokens,
      cost: costsOf(sums),
      pricing: this.#pricing,
      ...this.#noter.notes,
      cacheHitRate: hitRateOf(sums.tokens) ?? null,
      byModel: [...this.#models]
        .map(([model, own]) => ({ model, calls: own.calls, tokens: own.tokens, cost: costsOf(own) }))
        .sort((a, b) => (b.cost?.total ?? 0) - (a.cost?.total ?? 0) || b.calls - a.calls),
      misses: { byCause: this.#causes.ranked(), largest: this.#misses.ranked() },
      fifths: sessions.some(({ fifths }) => fifths)
        ? { first: meanOf(sessions, "first"), last: meanOf(sessions, "last") }
        : undefined,
      sessions,
      estimated: {
        callsWithoutUsage: sums.estimated,
        byType: this.#types.ranked(),
        byTool: this.#tools.ranked(),
        carried: this.#carried.ranked(),
        engine: this.#engine,
        ceiling: this.#options.ceiling ? this.#ceiling : undefined,
      },
    };
  }

  #addCalls(ledger: Ledger): void {
    const { calls, session } = ledger;
    const billed = billedIn(ledger);
    this.#noter.add(session, billed);
    for (const call of billed) {
      addCall(this.#sums, call);
      if (!call.recorded) continue;
      const { model = "unknown" } = call;
      const own = this.#models.get(model) ?? emptySums();
      this.#models.set(model, own);
      addCall(own, call);
      this.#pricing[call.priced ?? "unknown"]++;
    }
    for (const { miss, at } of calls) {
      if (!miss) continue;
      const { cause, idleMs, tokens, extraCost: cost = null } = miss;
      this.#causes.add(cause, 1, tokens, cost);
      this.#misses.add({ sessionId: session.id, at, cause, idleMs, tokens, cost });
    }
  }

  #addItems({ items, byType, sums, session }: Ledger): void {
    const priced = (cost: number) => (costOf(sums) === undefined ? null : cost);
    for (const [type, { tokens, cost }] of Object.entries(byType)) this.#types.add(type, 0, tokens, priced(cost));
    for (const { type, tool, part, label, tokens, sends, carriedTokens, billedTokens, cost, inherited } of items) {
      if (sends === 0) continue;
      this.#types.add(type, Number(!inherited), 0, null);
      if (tool) this.#tools.add(tool, Number(part === "result" && !inherited), billedTokens, priced(cost));
      this.#carried.add({ sessionId: session.id, label, type, tokens, sends, carriedTokens, cost: priced(cost) });
    }
  }

  #addEngine({ engine }: Ledger): void {
    if (!engine) return;
    this.#engine ??= { sessions: 0, sweeps: 0, recalls: 0, tokens: 0 };
    const sum = this.#engine;
    sum.sessions++;
    sum.sweeps += engine.sweeps.filter(({ observed }) => !observed).length;
    sum.recalls += engine.recalls.length;
    sum.tokens += engine.savings.tokens;
    const { money } = engine.savings;
    if (!money) return;
    sum.money ??= { net: 0, gross: 0, rewrites: 0, recalls: 0 };
    for (const part of ["net", "gross", "rewrites", "recalls"] as const) sum.money[part] += money[part];
  }
}
