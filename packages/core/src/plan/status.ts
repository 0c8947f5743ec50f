import type { View } from "../history/view.ts";
import type { RehydrateEntry, SweepEntry } from "../journal.ts";
import type { Report, SessionStatus } from "../report.ts";
import type { Candidate } from "../retain/candidates.ts";
import type { PlanRequest } from "./request.ts";

interface Outcome {
  sweep: SweepEntry | undefined;
  waiting: Report["waiting"];
  withheld: SessionStatus["withheld"];
  candidates: Candidate[];
  excerpts: RehydrateEntry[];
  insertedTokens: number;
}

const mapValues = <T, U>(record: Partial<Record<string, T>>, map: (value: T) => U) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value as T)]));

/** What a plan does, for the caller and for the next plan. `scale` turns our estimates into the provider's tokens. */
export function statusOf(request: PlanRequest, view: View, scale: number, outcome: Outcome): SessionStatus {
  const { now, model, profile, settings, cadence, tokenBudget, turns, head, tail } = request;
  const { sweep, waiting, withheld } = outcome;
  const scaled = (tokens: number) => Math.round(tokens * scale);
  const [originalTokens, viewTokens] = [scaled(view.originalTokens), scaled(view.tokens + outcome.insertedTokens)];
  const evicted = new Set(sweep?.decisions.map(({ key }) => key));
  const due = outcome.candidates.filter((each) => each.due && !evicted.has(each.item.key));
  const tokensSaved = scaled(sweep ? sweep.tokensBefore - sweep.tokensAfter : 0);
  const { guessedFrom } = profile;
  const guess = `The model ${model} is in no price list, so it gets the rules of ${guessedFrom}. The "models" setting can correct that.`;
  const report: Report = {
    ...(sweep && evicted.size > 0
      ? { sweep: { reason: sweep.reason, items: evicted.size, tokensSaved } }
      : { waiting }),
    originalTokens,
    viewTokens,
    byType: mapValues(view.byType, scaled),
    cold: mapValues(view.cold, ({ items, tokens }) => ({ items, tokens: scaled(tokens) })),
    due: { items: due.length, tokens: scaled(due.reduce((sum, { saves }) => sum + saves, 0)) },
    rehydrated: outcome.excerpts.map(({ id }) => id),
    overBudget: (settings.observe ? originalTokens : viewTokens) > (tokenBudget ?? Infinity),
    observed: settings.observe,
    ...(guessedFrom && { guessedFrom }),
    warnings: guessedFrom ? [guess] : [],
  };
  const { models, preset } = settings;
  return {
    at: now,
    model,
    models,
    preset,
    cadence,
    tokenBudget,
    turns,
    head: head || undefined,
    tail,
    withheld,
    report,
  };
}
