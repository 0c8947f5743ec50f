/** The first half of `plan`: what the request would show with no new sweep, and what is due to leave it. */
import { inConversation } from "../chat/follow-ups.ts";
import { type Folding, findFold, unfoldedPart } from "../fold/find-fold.ts";
import { findWorkingSet } from "../fold/working-set.ts";
import type { Item } from "../history/item.ts";
import type { Step } from "../history/steps.ts";
import { type Shaping, type View, viewOf } from "../history/view.ts";
import type { SessionStatus } from "../report.ts";
import { type Candidate, findCandidates } from "../retain/candidates.ts";
import { type Liveness, readLiveness } from "../retain/liveness.ts";
import type { RuleBook } from "../retain/rule-book.ts";
import { type CacheState, readCache } from "./cache-plan.ts";
import { type Calibration, calibrate } from "./calibrate.ts";
import { clearingInForce } from "./clearing.ts";
import { continues, type PlanRequest, type PlanSession } from "./request.ts";
import { boundThinking } from "./thinking.ts";

export interface Survey extends Shaping {
  /** Its history is without what is folded. */
  request: PlanRequest;
  /** The fold that holds for the history, even if it is withheld. */
  foldId: string | undefined;
  /** It is not the one that the history was last sent with. */
  lostFold: boolean;
  view: View;
  calibration: Calibration;
  cache: CacheState;
  thinking: Item[];
  liveness: Liveness;
  candidates: Candidate[];
  /** The steps that a fold leaves for now. Undefined where this request makes no fold. */
  working: ReadonlySet<Step> | undefined;
}

/** The stored decisions that this request cannot use, for lack of the recall tool or the write guard. */
function withheldFrom(request: PlanRequest, { decided, loaded, status }: PlanSession): SessionStatus["withheld"] {
  if (!loaded) return "all";
  if (decided.decisions.size === 0 && decided.folds.size === 0) return undefined;
  if (!request.canRecall) return "all";
  // Going back to the stubs is an edit, which bound thinking allows only between turns.
  if (status?.withheld && request.profile.staleThinking === "refused" && !request.startsTurn) return status.withheld;
  const isEvictedArgument = ({ slot, key = "" }: Item) => slot.kind === "argument" && decided.decisions.has(key);
  return !request.writeGuard && request.history.items.some(isEvictedArgument) ? "arguments" : undefined;
}

function foldInForce(request: PlanRequest, { decided, status }: PlanSession): Folding | undefined {
  const { history, carried, can, startsTurn } = request;
  // A history can grow into the likeness of one that was folded before a compaction or a rewind.
  const goesOn = status && !status.withheld && continues(history, status.tail);
  const folding = findFold(history, decided, {
    carried,
    mayHold: ({ id }, at) => can.fold && (!goesOn || id === status.fold || at >= status.at),
  });
  // If the store has let a part of it go, the history is folded anew. That is an edit, so it waits for a turn's start.
  const hasGaps = folding && [...decided.collected].some((id) => folding.ids.has(id));
  return hasGaps && startsTurn && !carried ? undefined : folding;
}

/** The token budget may still take such an item, down to its pointer alone. */
export function notDue(candidates: Candidate[], keys: ReadonlySet<string>): Candidate[] {
  return candidates.map((each) => (keys.has(each.item.key) ? { ...each, due: undefined } : each));
}

export function survey(whole: PlanRequest, session: PlanSession, book: RuleBook): Survey {
  const { decided, status } = session;
  const found = foldInForce(whole, session);
  const withheld = withheldFrom({ ...whole, history: unfoldedPart(whole.history, found) }, session);
  const folding = withheld === "all" && !whole.carried ? undefined : found;
  const request = { ...whole, history: unfoldedPart(whole.history, folding) };
  const { history } = request;

  const foldId = found?.fold.id;
  // The status is not durable, so a fold can be newer than it.
  const isNewer = status && (decided.folds.get(foldId ?? "")?.at ?? -Infinity) >= status.at;
  const lostFold = decided.endsCompacted || (status !== undefined && status.fold !== foldId && !isNewer);
  const clearing = clearingInForce(request, decided);
  const view = viewOf(history, decided, { withheld, folding, clearing });
  const liveness = readLiveness(history, decided, folding);
  const folds = request.can.fold && request.settings.fold && book.policy.folds && withheld !== "all";
  const working = folds ? findWorkingSet(history, view, liveness) : undefined;
  const isAsking = request.turns > history.turns;
  const talkedOf = [...(book.policy.adaptive ? inConversation(history, isAsking) : [])].filter(
    (item) => !book.ageSetFor(item),
  );
  const isTalkedOf = new Set(talkedOf.map(({ message }) => message));
  for (const step of history.steps) if (step.messages.some((at) => isTalkedOf.has(at))) working?.steps.add(step);
  const staying = [...(working?.recalled ?? []), ...talkedOf].flatMap(({ key }) => key ?? []);
  return {
    request,
    working: working?.steps,
    withheld,
    folding,
    foldId,
    lostFold,
    clearing,
    view,
    calibration: calibrate(history, view),
    cache: readCache(request, status, view, lostFold || (status?.clearing === true && !clearing)),
    thinking: boundThinking(request, view),
    liveness,
    candidates: notDue(
      findCandidates({ ...request, decided }, book, liveness),
      new Set([...session.unshrinkable, ...staying]),
    ),
  };
}
