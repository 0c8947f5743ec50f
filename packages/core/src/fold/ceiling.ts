/** Folds hold the view down, and so put off the host's compaction. This says when the host should make one after all. */
import { USER_MESSAGE_TOKENS } from "../chat/turns.ts";
import type { History } from "../history/history.ts";
import type { Step } from "../history/steps.ts";
import { tokensOfStep, type View } from "../history/view.ts";

/** A summary has a few thousand tokens, so past this size a compaction repays its request within a few cache misses. */
const CEILING_TOKENS = 12_000;
/** Hosts compact at about this share of their window. */
const FULL_SHARE = 0.8;
export const USUAL_WINDOW = 200_000;

/**
 * Whether what cannot fold has outgrown the ceiling: the user's words, and the steps that must stay for good. A summary
 * loses detail, so it is never asked for sooner than the host would have made one on its own.
 */
export function isOverCeiling(
  history: History,
  view: View,
  working: ReadonlySet<Step> | undefined,
  window = USUAL_WINDOW,
): boolean {
  const { folding, changes } = view;
  if (!folding || !working) return false;
  const whole = view.originalTokens + (history.missing ? folding.fold.originalTokens : 0);
  if (whole < window * FULL_SHARE) return false;
  let tokens = 0;
  for (const step of folding.staying.steps) if (!working.has(step)) tokens += tokensOfStep(step, view);
  for (const item of history.items) {
    const change = item.role === "user" && item.turns < history.turns && (changes.get(item) ?? item.slot);
    if (typeof change === "object") tokens += change.tokens + (item.slot.block === 0 ? USER_MESSAGE_TOKENS : 0);
  }
  return tokens > CEILING_TOKENS;
}
