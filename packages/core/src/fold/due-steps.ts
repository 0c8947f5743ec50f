/** Which steps a fold would take now, and which it must leave. */

import type { Step } from "../history/steps.ts";
import { lastingNotesOf } from "../history/steps.ts";
import { tokensOfStep, type View } from "../history/view.ts";
import { blocksOf, type Message } from "../messages.ts";
import type { Bulk } from "../plan/schedule.ts";
import type { Candidate } from "../retain/candidates.ts";
import type { Folding } from "./find-fold.ts";
import { expectedIndexTokens } from "./index-text.ts";
import { mustStay, type Session } from "./must-stay.ts";

/** Its history is without what is folded already. */
export interface FoldInput extends Session {
  view: View;
  folding?: Folding;
  working: ReadonlySet<Step>;
  candidates: Candidate[];
  /** The first message that may change. */
  editable: number;
  /** Whether the provider refuses a call that its model did not sign, in the running turn. */
  signsCalls: boolean;
  /** The view does not fit its budget, so only what must stay does. */
  isTight: boolean;
}

export interface DueSteps extends Bulk {
  steps: Step[];
  /** The steps before the new place that stay. */
  kept: Step[];
  /** The reply that the fold would stand before, by its number. */
  reply: number;
  /** What its steps take in the view. */
  tokens: number;
}

/** The model goes on from its latest steps, and takes them for its example. */
const RECENT_CALLS = 10;
const RECENT_CALLS_WHEN_TIGHT = 3;
/** Below this, a fold would say less than the stubs that it replaces, for next to nothing. */
const MIN_SAVING_TOKENS = 500;

/** The reply that a fold may stand before. One always follows it, so it reads as a step that the model went on from. */
function placeFor({ history, turns, signsCalls, isTight }: FoldInput): number {
  const { steps, replies, messages } = history;
  let reply = replies.length - (isTight ? RECENT_CALLS_WHEN_TIGHT : RECENT_CALLS);
  const running = steps.find((step) => step.kind === "reply" && step.turns >= turns);
  const blocks = blocksOf(messages[running?.messages[0] ?? -1] as Message);
  if (running && (signsCalls || blocks.some((block) => "thoughtSignature" in block)))
    reply = Math.min(reply, running.calls - 2);
  // A result can come after a later reply, and nothing may stand between it and its call.
  for (const { messages: own, last } of steps.toReversed())
    while ((own[0] ?? 0) < (replies[reply] ?? -1) && last > (replies[reply] ?? -1)) reply -= 1;
  return reply;
}

/** Sorts the steps before a place, newest first, since what is newest has the first claim to stay. */
function sortSteps(input: FoldInput, before: number) {
  const { history, editable, turns, isTight } = input;
  const staying = new Set<Step>();
  const notes = new Set<string>();
  const keptTurns = new Set([history.steps.find(({ messages }) => messages[0] === before)?.turns]);
  // Claude's running turn must open with its own thinking.
  const opening = history.steps.find((step) => step.kind === "reply" && step.turns >= turns);
  for (const step of history.steps.toReversed()) {
    const known = notes.size;
    // What a host says in passing may be the user's words or an instruction, so the newest copy of each stays.
    for (const index of step.messages)
      for (const note of lastingNotesOf(history.messages[index] as Message)) notes.add(note);
    if (step.last >= before) continue;
    const stays =
      (!isTight && input.working.has(step)) ||
      notes.size > known ||
      (step.messages[0] ?? 0) < editable ||
      (step.kind === "host" && keptTurns.has(step.turns)) ||
      (step === opening && step.items.some(({ slot }) => slot.kind === "thinking")) ||
      step.items.some((item) => mustStay(item, input));
    if (stays) staying.add(step);
  }
  // A stored fold can tell equal steps apart only by their order, so those after one that stays must stay too.
  const [steps, kept]: [Step[], Step[]] = [[], []];
  const keptSignatures = new Set<number>();
  for (const step of history.steps.filter(({ last }) => last < before)) {
    if (staying.has(step)) keptSignatures.add(step.signature);
    (keptSignatures.has(step.signature) ? kept : steps).push(step);
  }
  return { steps, kept };
}

/** Undefined unless a fold would be clearly smaller than stubs alone could make its steps. */
export function findDueSteps(input: FoldInput): DueSteps | undefined {
  const { history, view, folding, candidates, editable } = input;
  const reply = placeFor(input);
  const before = history.replies[reply];
  if (reply < 1 || before === undefined || (folding && (before <= folding.before || folding.before < editable)))
    return undefined;
  const tokensOf = (step: Step) => tokensOfStep(step, view);
  const { steps, kept } = sortSteps(input, before);

  const folded = new Set(steps.flatMap(({ messages }) => messages));
  const stubbed = candidates.filter(({ item, due }) => due && folded.has(item.message));
  const byStubs = stubbed.reduce((sum, { saves }) => sum + saves, 0);
  const tokens = steps.reduce((sum, step) => sum + tokensOf(step), 0);
  const saves = tokens - expectedIndexTokens(folding?.fold, steps.length) + (folding?.fold.tokens ?? 0);
  if (saves - byStubs < MIN_SAVING_TOKENS) return undefined;

  // A step that was held back has been due for no longer than the others.
  const since = history.replies.findLastIndex((index) => index < (folding?.before ?? 0)) + 1;
  const dueFor = (calls: number) => Math.max(0, reply - Math.max(calls, since));
  const waited =
    steps.reduce((sum, step) => sum + tokensOf(step) * dueFor(step.calls), 0) +
    stubbed.reduce(
      (sum, each) => sum + each.saves * Math.max(0, (each.due?.forCalls ?? 0) - dueFor(each.item.calls)),
      0,
    );
  const message = Math.min(steps[0]?.messages[0] ?? before, folding?.before ?? before);
  return { steps, kept, reply, tokens, message, saves, waited };
}
