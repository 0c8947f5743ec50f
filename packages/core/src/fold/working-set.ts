/**
 * Agents edit from memory: an edit quotes what the agent last wrote into that file, or fetched back in order to edit it,
 * often many calls ago. So those steps stay in view for as long as the file is being worked on.
 */
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import type { Step } from "../history/steps.ts";
import { tokensOfStep, type View } from "../history/view.ts";
import type { Liveness } from "../retain/liveness.ts";
import { fileName } from "../text.ts";
import { filesEdited } from "../tools/files.ts";

/** A file is being worked on for this many calls after one names it. All such steps together get this many tokens. */
const WORKING_CALLS = 40;
const WORKING_TOKENS = 8000;
/** An agent that has to recall is one that reaches further back. Each recall widens both limits, up to a multiple. */
const REACH_PER_RECALL = 0.25;
const MOST_REACH = 6;

export const isRecall = ({ items }: Step): boolean => items.some(({ call }) => call?.kind === "recall");

const changedBy = (step: Step | undefined): string[] =>
  (step?.items ?? []).flatMap(({ call, role, slot }) =>
    role === "assistant" && slot.kind === "fixed" && call ? filesEdited(call) : [],
  );

/** The newest such steps that fit, and the recalled texts in them, which stay whole. */
export function findWorkingSet(history: History, view: View, { touched, obsolete }: Liveness) {
  const { steps, replies } = history;
  const recalls = (view.folding?.fold.recalls ?? 0) + steps.filter(isRecall).length;
  const reach = Math.min(MOST_REACH, 1 + recalls * REACH_PER_RECALL);
  const isWorkedOn = (file: string) =>
    replies.length - (touched.get(fileName(file)) ?? -Infinity) < WORKING_CALLS * reach;
  const isWhole = (item: Item) => !item.slot.isStub && !view.changes.has(item) && !obsolete.has(item);
  const working = { steps: new Set<Step>(), recalled: [] as Item[] };
  let room = WORKING_TOKENS * reach;
  for (let at = steps.length - 1; at >= 0; at -= 1) {
    const step = steps[at] as Step;
    const ledToEdit = isRecall(step) && changedBy(steps[at + 1]).some(isWorkedOn);
    const recalled = ledToEdit ? step.items.filter((item) => item.role === "toolResult" && isWhole(item)) : [];
    const tokens = tokensOfStep(step, view);
    if (tokens > room || (recalled.length === 0 && !changedBy(step).some(isWorkedOn))) continue;
    room -= tokens;
    working.steps.add(step);
    working.recalled.push(...recalled);
  }
  return working;
}
