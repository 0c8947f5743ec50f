import { findProfile, type ModelOverrides, PRESETS, type Tariff, withLifetime, withPrices } from "@contextclaw/core";
import { isCall, type Session, type Stretch } from "../session.ts";
import { BASELINES, type BaselineName } from "./baselines.ts";
import { type Fidelity, fidelityOf, sumFidelity } from "./fidelity.ts";
import { type Contender, conversationsIn, replay } from "./replay.ts";
import type { Cadence } from "./simulate.ts";
import { type Bill, sumBills } from "./simulate.ts";
import { prepareStretch } from "./stretch.ts";
import { LIFETIMES, type Lifetime, TARIFFS } from "./tariffs.ts";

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
  /** Costs are dollars at list prices, or else multiples of one uncached input token. */
  unit: "usd" | "input-tokens";
  unpricedModels: string[];
  outcomes: Outcome[];
  /** Absent where the transcripts record no usage. */
  fidelity?: Fidelity;
}

export interface CompareOptions {
  countTokens(text: string): number;
  /** Use the standard price ratios, whatever the model. */
  relative?: boolean;
  /** The `models` setting. */
  models?: ModelOverrides;
  onProgress?(done: number, total: number): void;
}

const ENTRANTS: { engine: string; cadence: Cadence; contender: Contender }[] = [
  ...(Object.keys(BASELINES) as BaselineName[]).map((baseline) => ({
    engine: baseline,
    cadence: "step" as const,
    contender: { baseline },
  })),
  ...PRESETS.flatMap((preset) =>
    (["step", "turn"] as const).map((cadence) => ({
      engine: preset,
      cadence,
      // OpenClaw, which runs the engine once per turn, sets the cache's lifetime itself.
      contender: { settings: { preset }, cadence, plansCache: cadence === "step" },
    })),
  ),
];

/** A conversation is priced as one model: the one that made most of its calls. */
function mainModel(stretch: Stretch): { model: string; provider?: string } {
  const calls = stretch.messages.filter(isCall);
  const counts = new Map<string, number>();
  for (const { model = "unnamed" } of calls) counts.set(model, (counts.get(model) ?? 0) + 1);
  const model = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "unnamed";
  return { model, provider: calls.findLast((call) => call.model === model)?.provider };
}

/** Dollars only if every model has a price: a sum of dollars and guesses would be neither. */
function pricesFor(stretches: readonly Stretch[], { relative, models }: CompareOptions) {
  const unpriced = stretches.map(mainModel).filter((query) => !findProfile(query, models).priced);
  const unpricedModels = [...new Set(unpriced.map(({ model }) => model))];
  const inDollars = !relative && unpricedModels.length === 0;
  const tariffOf = (stretch: Stretch): Tariff => {
    const { tariff } = findProfile(mainModel(stretch), models);
    return inDollars ? withPrices(tariff, { input: tariff.input / 1e6 }) : TARIFFS["cache-5m"];
  };
  return { unit: inDollars ? ("usd" as const) : ("input-tokens" as const), unpricedModels, tariffOf };
}

const withModels = (contender: Contender, { models }: CompareOptions): Contender =>
  "settings" in contender ? { ...contender, settings: { ...contender.settings, models } } : contender;

/** What the sessions would have cost under every baseline and preset, with a 5-minute and a 1-hour cache. */
export async function compareContenders(
  sessions: readonly Session[],
  options: CompareOptions,
): Promise<ReplayComparison> {
  const conversations = sessions.flatMap((session) =>
    conversationsIn(session.stretches.filter(({ messages }) => messages.some(isCall))),
  );
  const stretches = conversations.flat();
  const { tariffOf, ...pricing } = pricesFor(stretches, options);
  const runs = (Object.keys(LIFETIMES) as Lifetime[]).flatMap((cache) =>
    // The long cache as a baseline is the second table's "none".
    ENTRANTS.filter(({ engine }) => cache === "cache-5m" || engine !== "long-cache").map((entrant) => ({
      ...entrant,
      cache,
      bills: [] as Bill[],
    })),
  );
  const fidelities: Fidelity[] = [];
  const work = runs.length * stretches.reduce((sum, { messages }) => sum + messages.length, 0);
  let done = 0;

  for (const conversation of conversations) {
    const prepared = conversation.map((stretch) => prepareStretch(stretch, options.countTokens));
    const messages = conversation.flatMap((stretch) => stretch.messages);
    const listed = tariffOf({ cause: "start", messages });
    for (const stretch of prepared) fidelities.push(...[(await fidelityOf(stretch, listed)) ?? []].flat());
    for (const { contender, cache, bills } of runs) {
      bills.push(
        await replay(prepared, {
          contender: withModels(contender, options),
          tariff: withLifetime(listed, LIFETIMES[cache]),
        }),
      );
      done += messages.length;
      options.onProgress?.(done, work);
    }
  }

  const totals = runs.map(({ engine, cadence, cache, bills }) => ({ engine, cadence, cache, ...sumBills(bills) }));
  const without = (cache: Lifetime) => totals.find((run) => run.engine === "none" && run.cache === cache)?.cost ?? 0;
  return {
    sessions: sessions.length,
    calls: totals[0]?.calls ?? 0,
    ...pricing,
    outcomes: totals.map((run) => ({ ...run, bill: run.cost / without(run.cache) })),
    ...(fidelities.length > 0 && { fidelity: sumFidelity(fidelities) }),
  };
}
