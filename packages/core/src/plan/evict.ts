/** The second half of `plan`: whether to sweep now, and the stubs, the fold or the clearing that the sweep makes. */
import { type DueSteps, findDueSteps } from "../fold/due-steps.ts";
import { writeFold } from "../fold/write-fold.ts";
import type { Clearing, Decision, Fold, SweepReason } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import type { StoredItem } from "../pointer.ts";
import type { RuleBook } from "../retain/rule-book.ts";
import { type DueClearing, findDueClearing } from "./clearing.ts";
import { insertsOf } from "./inserts.ts";
import { lengthAt, type PlanRequest, type PlanSession } from "./request.ts";
import { type ScheduleInput, schedule, totalSaves, type Waiting } from "./schedule.ts";
import { namesShown, writeStubs } from "./stubs.ts";
import { notDue, type Survey } from "./survey.ts";
import { afterTurnThinking, firstEditable } from "./thinking.ts";

export interface Swept {
  reason: SweepReason;
  decisions: Decision[];
  fold?: Fold;
  clearing?: Clearing;
  /** The originals that are not yet stored. */
  items: StoredItem[];
  /** The first message that the engine itself changes. */
  firstEdit?: number;
}

/** Has either `swept` or `waiting`. */
export interface Eviction {
  swept?: Swept;
  waiting?: Waiting;
  unshrinkable?: string[];
  /** What a fold would take, and what it would have to leave. */
  dueSteps?: DueSteps;
}

export interface Evicting {
  found: Survey;
  session: PlanSession;
  /** The session's decisions, also those that do not hold for this request's messages. */
  stored: JournalState;
  book: RuleBook;
}

export const wait = (reason: Waiting["reason"], detail: string): Eviction => ({ waiting: { reason, detail } });
const THINKING_BOUND = wait("thinking-bound", "This model's thinking allows a sweep only at the start of a user turn.");

/** A fold must leave no more than this share of what it replaces, its parent's index included. */
const MAX_FOLD_SHARE = 0.85;

function isRepeat(
  { history, tail, carried, tokenBudget = Infinity }: PlanRequest,
  { decided, status }: PlanSession,
): boolean {
  const isOwnOutput = status?.tail === tail && (carried !== undefined || history.items.some(({ slot }) => slot.isStub));
  const hasLessRoom = status !== undefined && tokenBudget < (status.tokenBudget ?? Infinity);
  return (isOwnOutput || decided.lastSweep?.tail === tail) && !hasLessRoom;
}

export async function evict(evicting: Evicting): Promise<Eviction> {
  const { found, session, book } = evicting;
  const { request, view, calibration, cache, folding } = found;
  const { history, profile } = request;
  const inserted = insertsOf(request, session.decided, { withheld: undefined, folding }).tokens;
  const tokenBudget = request.tokenBudget && request.tokenBudget - inserted * calibration.scale;
  const excess = view.tokens - (tokenBudget ?? Infinity) / calibration.scale;
  const reasonsUntil = afterTurnThinking(request, view);
  const mayClear = reasonsUntil > 0 && request.can.clear && profile.staleThinking === "refused" && book.policy.adaptive;
  const dueClearing = mayClear
    ? findDueClearing({ request, view, decided: session.decided, book, earlier: found.clearing })
    : undefined;
  // Short of an overflow, the running turn keeps its reasoning.
  const boundUntil = request.squeeze || excess > (dueClearing?.saves ?? 0) ? 0 : reasonsUntil;
  const editable = Math.max(firstEditable(request, found.thinking), boundUntil);
  const candidates = found.candidates.filter(({ item }) => item.message >= editable);
  const dueSteps = found.working
    ? findDueSteps({
        ...found,
        working: found.working,
        history,
        decided: session.decided,
        book,
        turns: request.turns,
        editable,
        signsCalls: profile.signsCalls === true && !request.can.signInserts,
        isTight: request.squeeze || excess > totalSaves(candidates),
      })
    : undefined;
  const input: ScheduleInput = {
    ...calibration,
    history,
    view,
    candidates,
    foldedAt: folding && lengthAt(history, session.decided.folds.get(folding.fold.id)?.tail),
    tariff: cache.tariff,
    cadence: request.cadence,
    tokenBudget,
    adaptive: book.policy.adaptive,
    cacheLost: cache.lost,
    isRepeat: isRepeat(request, session),
    isAskedFor: request.squeeze,
  };
  const cleared = boundUntil > 0 && dueClearing && clear(input, dueClearing);
  if (cleared) return cleared;
  // A sweep of the engine's own would end the clearing.
  if (boundUntil > 0 && found.clearing) return THINKING_BOUND;
  const eviction =
    (dueSteps && (await sweepWithFold(evicting, input, dueSteps))) ?? (await sweepStubs(evicting, input));
  return eviction.swept || boundUntil === 0 ? { ...eviction, dueSteps } : { ...eviction, ...THINKING_BOUND };
}

async function sweepStubs({ found }: Evicting, input: ScheduleInput): Promise<Eviction> {
  const sweep = schedule(input);
  if (!("candidates" in sweep)) return { waiting: sweep };
  const { unshrinkable, ...stubs } = await writeStubs(
    sweep,
    input.history,
    input.view,
    found.folding?.fold.index?.text,
  );
  if (stubs.decisions.length === 0)
    return { ...wait("nothing-due", "Nothing that is due can be made smaller."), unshrinkable };
  // The sweep must still be worth making without the items whose stubs turned out no smaller.
  const checked = schedule({ ...input, candidates: notDue(input.candidates, new Set(unshrinkable)) });
  return "candidates" in checked
    ? { swept: { ...stubs, reason: sweep.reason }, unshrinkable }
    : { waiting: checked, unshrinkable };
}

/** Undefined where stubs alone may do better. */
async function sweepWithFold(evicting: Evicting, input: ScheduleInput, due: DueSteps): Promise<Eviction | undefined> {
  const { found, session, stored } = evicting;
  const { request, view, folding } = found;
  const folded = new Set(due.steps.flatMap(({ messages }) => messages));
  const candidates = input.candidates.filter(({ item }) => !folded.has(item.message));
  const sweep = schedule({ ...input, candidates, bulk: due });
  if (!("candidates" in sweep)) return { waiting: sweep };
  if (!sweep.bulk) return undefined;

  const staying = { ...input.history, items: input.history.items.filter(({ message }) => !folded.has(message)) };
  const before = input.history.replies[due.reply] ?? 0;
  const { texts } = insertsOf(request, session.decided, found);
  const { fold, items } = await writeFold(due, {
    history: input.history,
    folding,
    decided: stored,
    head: request.head,
    inserted: [...texts].flatMap(([at, text]) => (at < before ? text : [])),
    shown: await namesShown(staying, view, sweep.candidates),
  });
  const replaced = due.tokens + (folding?.fold.tokens ?? 0);
  if (fold.tokens > replaced * MAX_FOLD_SHARE) return undefined;
  const smaller = { ...view, tokens: view.tokens - replaced + fold.tokens };
  const stubs = await writeStubs(sweep, staying, smaller, fold.index?.text);
  const swept: Swept = {
    reason: sweep.reason,
    decisions: stubs.decisions,
    fold,
    items: [...items, ...stubs.items],
    firstEdit: Math.min(due.message, stubs.firstEdit),
  };
  return { swept, unshrinkable: stubs.unshrinkable };
}

function clear(input: ScheduleInput, due: DueClearing): Eviction | undefined {
  const sweep = schedule({ ...input, candidates: [], bulk: due });
  if (!("candidates" in sweep)) return undefined;
  return { swept: { reason: sweep.reason, decisions: [], clearing: due.clearing, items: due.items } };
}
