import { isOverCeiling } from "../fold/ceiling.ts";
import type { Shaping, View } from "../history/view.ts";
import { type RehydrateEntry, type SweepEntry, sizeOfSweep } from "../journal.ts";
import type { CachePlan } from "../models/profile.ts";
import type { Report, SessionStatus } from "../report.ts";
import type { Eviction } from "./evict.ts";
import { totalSaves } from "./schedule.ts";
import type { Survey } from "./survey.ts";

interface Outcome extends Eviction {
  sweep: SweepEntry | undefined;
  shaping: Shaping;
  excerpts: RehydrateEntry[];
  insertedTokens: number;
  cache: CachePlan | undefined;
}

const mapValues = <T, U>(record: Partial<Record<string, T>>, map: (value: T) => U) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value as T)]));

/** What a plan does, for the caller and for the next plan. */
export function statusOf(found: Survey, view: View, outcome: Outcome): SessionStatus {
  const {
    request,
    calibration: { scale },
  } = found;
  const { now, model, profile, settings, cadence, tokenBudget, turns, head, tail } = request;
  const {
    sweep,
    waiting,
    shaping: { withheld, folding, clearing },
  } = outcome;
  const scaled = (tokens: number) => Math.round(tokens * scale);
  const [originalTokens, viewTokens] = [scaled(view.originalTokens), scaled(view.tokens + outcome.insertedTokens)];
  const evicted = new Set(sweep?.decisions.map(({ key }) => key));
  const dueSteps = sweep?.fold ? undefined : outcome.dueSteps;
  const folded = new Set(outcome.dueSteps?.steps.flatMap(({ messages }) => messages));
  const due = found.candidates.filter(({ due, item }) => due && !evicted.has(item.key) && !folded.has(item.message));
  const items = sweep ? sizeOfSweep(sweep, found.folding?.fold) : 0;
  const window = tokenBudget ?? profile.contextWindow;
  const tokensSaved = scaled(sweep ? sweep.tokensBefore - sweep.tokensAfter : 0);
  const { guessedFrom } = profile;
  const guess = `The model ${model} is in no price list, so it gets the rules of ${guessedFrom}. The "models" setting can correct that.`;
  const report: Report = {
    ...(sweep && items > 0 ? { sweep: { reason: sweep.reason, items, tokensSaved } } : { waiting }),
    ...(folding && { fold: { id: folding.fold.id, steps: folding.fold.count } }),
    originalTokens,
    viewTokens,
    byType: mapValues(view.byType, scaled),
    cold: mapValues(view.cold, ({ items, tokens }) => ({ items, tokens: scaled(tokens) })),
    due: { items: due.length + (dueSteps?.steps.length ?? 0), tokens: scaled(totalSaves(due, dueSteps)) },
    rehydrated: outcome.excerpts.map(({ id }) => id),
    overBudget: (settings.observe ? originalTokens : viewTokens) > (tokenBudget ?? Infinity),
    ...(isOverCeiling(request.history, view, found.working, window && window / scale) && { shouldCompact: true }),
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
    turns: turns + (request.history.missing?.turns ?? 0),
    head: head || undefined,
    tail,
    fold: sweep?.fold?.id ?? found.foldId,
    clearing: clearing && true,
    ...(request.can.skipIdle && !settings.observe && { skipsIdle: true }),
    cache: { ...found.cache.memory, plan: outcome.cache },
    withheld,
    report,
  };
}
