import type { View } from "../history/view.ts";
import type { Report } from "../report.ts";
import type { Draft } from "./plan-request.ts";

interface Outcome {
  insertedTokens: number;
  observing: boolean;
  tokenBudget: number | undefined;
  warnings: string[];
}

const mapValues = <T, U>(record: Partial<Record<string, T>>, map: (value: T) => U) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value as T)]));

/** `view` is the history once the draft has been recorded. Figures are in the provider's tokens, as far as known. */
export function reportOn(draft: Draft, view: View, outcome: Outcome): { estimatedTokens: number; report: Report } {
  const { sweep } = draft;
  const scaled = (tokens: number) => Math.round(tokens * draft.scale);
  const [originalTokens, viewTokens] = [scaled(view.originalTokens), scaled(view.tokens + outcome.insertedTokens)];
  const estimatedTokens = outcome.observing ? originalTokens : viewTokens;
  const evicted = new Set(sweep?.decisions.map(({ key }) => key));
  const due = draft.due.filter(({ item }) => !evicted.has(item.key));
  const report: Report = {
    ...(sweep && evicted.size > 0
      ? {
          sweep: {
            reason: sweep.reason,
            items: evicted.size,
            tokensSaved: scaled(sweep.tokensBefore - sweep.tokensAfter),
          },
        }
      : { waiting: draft.waiting }),
    originalTokens,
    viewTokens,
    byType: mapValues(view.byType, scaled),
    cold: mapValues(view.cold, ({ items, tokens }) => ({ items, tokens: scaled(tokens) })),
    due: { items: due.length, tokens: scaled(due.reduce((sum, { saves }) => sum + saves, 0)) },
    rehydrated: draft.entries.flatMap((entry) => (entry.kind === "rehydrate" ? entry.id : [])),
    overBudget: estimatedTokens > (outcome.tokenBudget ?? Infinity),
    observed: outcome.observing,
    warnings: outcome.warnings,
  };
  return { estimatedTokens, report };
}
