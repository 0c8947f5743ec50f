import { findProfile, type ModelOverrides, PRESETS } from "@contextclaw/core";
import { totalOf } from "../ledger/buckets.ts";
import { BASELINES, type BaselineName } from "./baselines.ts";
import { type Fidelity, fidelityOf } from "./fidelity.ts";
import type { Excerpt } from "./latest-calls.ts";
import { type Change, mainModel, Recording } from "./recording.ts";
import { type Bill, type Cadence, sumBills } from "./simulate.ts";
import { LIFETIMES, type Lifetime } from "./tariffs.ts";

export interface Outcome extends Bill {
  /** A baseline or a preset. */
  engine: string;
  cadence: Cadence;
  cache: Lifetime;
  /** The cost over the cost with no engine, under the same cache. */
  bill: number;
}

export interface ReplayComparison {
  sessions: number;
  calls: number;
  /** Costs are dollars, or else multiples of one uncached input token. */
  unit: "usd" | "input-tokens";
  unpricedModels: string[];
  outcomes: Outcome[];
  /** Absent where the transcripts record no usage. */
  fidelity?: Fidelity;
}

export interface CompareOptions {
  /** Use the standard price ratios, whatever the model. */
  relative?: boolean;
  /** The `models` setting. */
  models?: ModelOverrides;
  onProgress?(done: number, total: number): void;
}

const ENTRANTS: { engine: string; cadence: Cadence; change(recording: Recording): Change }[] = [
  ...(Object.keys(BASELINES) as BaselineName[]).map((baseline) => ({
    engine: baseline,
    cadence: "step" as const,
    change: () => ({ contender: { baseline } }),
  })),
  ...PRESETS.flatMap((preset) =>
    (["step", "turn"] as const).map((cadence) => ({
      engine: preset,
      cadence,
      change: (recording: Recording) => recording.withEngine(preset, cadence),
    })),
  ),
];

/** What the calls would have cost under every baseline and preset, with a 5-minute and a 1-hour cache. */
export async function compareContenders(
  excerpts: readonly Excerpt[],
  { relative, models, onProgress }: CompareOptions = {},
): Promise<ReplayComparison> {
  const unpriced = excerpts
    .filter(({ calls }) => !calls.some(({ cost }) => cost))
    .map(({ calls }) => mainModel(calls))
    .filter((query) => !findProfile(query, models).priced);
  const isFree = excerpts.every(({ calls }) => calls.every(({ cost }) => cost && totalOf(cost) === 0));
  // Dollars only if every model has a price: a sum of dollars and guesses would be neither.
  const inDollars = !relative && unpriced.length === 0 && !isFree;
  const recordings = excerpts.map((excerpt) => new Recording(excerpt, { inDollars, models }));
  const runs = (Object.keys(LIFETIMES) as Lifetime[]).flatMap((cache) =>
    // The long cache as a baseline is the second table's "none".
    ENTRANTS.filter(({ engine }) => cache === "cache-5m" || engine !== "long-cache").map((entrant) => ({
      ...entrant,
      cache,
      bills: [] as Bill[],
    })),
  );
  let done = 0;
  for (const recording of recordings) {
    for (const { change, cache, bills } of runs) {
      bills.push(await recording.play({ ttlMs: LIFETIMES[cache], undoEngine: true, ...change(recording) }));
      onProgress?.(++done, runs.length * recordings.length);
    }
  }

  const totals = runs.map(({ engine, cadence, cache, bills }) => ({ engine, cadence, cache, ...sumBills(bills) }));
  const without = (cache: Lifetime) => totals.find((run) => run.engine === "none" && run.cache === cache)?.cost ?? 0;
  return {
    sessions: excerpts.length,
    calls: totals[0]?.calls ?? 0,
    unit: inDollars ? "usd" : "input-tokens",
    unpricedModels: [...new Set(unpriced.map(({ model }) => model))],
    outcomes: totals.map((run) => ({ ...run, bill: run.cost / without(run.cache) })),
    fidelity: await fidelityOf(recordings),
  };
}
