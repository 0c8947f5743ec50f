/** Decides what a request shows. It does no I/O and changes nothing that it is given. */
import type { Edit } from "../apply.ts";
import { layOver, unfoldedPart } from "../fold/find-fold.ts";
import { toStore } from "../history/scan.ts";
import { type Shaping, type View, viewOf } from "../history/view.ts";
import type { JournalEntry, SweepEntry } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import type { CachePlan } from "../models/profile.ts";
import type { StoredItem } from "../pointer.ts";
import type { ClearingPlan, SessionStatus } from "../report.ts";
import type { RuleBook } from "../retain/rule-book.ts";
import { planCache } from "./cache-plan.ts";
import { clearingPlanOf } from "./clearing.ts";
import { type Eviction, evict, type Swept, wait } from "./evict.ts";
import { decisionsFor, foldEdit, insertsOf } from "./inserts.ts";
import { excerptForPrompt, placeIndex } from "./rehydrate.ts";
import { continues, lengthAt, type PlanRequest, type PlanSession } from "./request.ts";
import { totalSaves } from "./schedule.ts";
import { statusOf } from "./status.ts";
import { type Survey, survey } from "./survey.ts";
import { invalidThinking } from "./thinking.ts";

export interface Plan {
  /** What turns the history into the request: every decision in force, old and new. */
  edits: Edit[];
  /** The new decisions and their originals. The store must have both before the edits are applied. */
  entries: JournalEntry[];
  items: StoredItem[];
  /** To be added to the session's. */
  unshrinkable: string[];
  /** With a new fold: the keys of all that is still replaced or dropped in view. */
  keysInView?: Set<string>;
  cache?: CachePlan;
  clearing?: ClearingPlan;
  status: SessionStatus;
}

export interface PlanOptions {
  book: RuleBook;
  /** If not, the plan asks for nothing that would have to be saved first. */
  storeIsUp: boolean;
}

export async function plan(whole: PlanRequest, given: PlanSession, { book, storeIsUp }: PlanOptions): Promise<Plan> {
  const { settings, now } = whole;
  const own = { ...given, decided: decisionsFor(whole, given.decided) };
  // These two change what is in view, so they come before anything is weighed.
  const first = storeIsUp ? [...placeIndex(whole, own.decided), ...releaseRepeats(whole, own)] : [];
  const session = { ...given, decided: own.decided.after(first) };

  const found = survey(whole, session, book);
  const eviction = blockedBy(whole, storeIsUp) ?? (await evict({ found, session, stored: given.decided, book }));
  const { swept, unshrinkable = [] } = eviction;
  const { sweep, decided, shaping, view } = afterSweep(whole, session, found, swept);
  const { withheld, folding, clearing } = shaping;
  const excerpts = storeIsUp && withheld !== "all" ? excerptForPrompt(whole, decided, session.status, folding) : [];
  const inserts = insertsOf(whole, decided.after(excerpts), shaping);

  // Under `observe` no pointer is sent, so no original is needed.
  const items = [
    ...(storeIsUp ? collectedInView(found.view, session.decided) : []),
    ...(swept && !settings.observe ? swept.items : []),
  ];
  const restored = [...new Set(items.map(({ id }) => id))].filter((id) => decided.collected.has(id));
  const restore: JournalEntry[] = restored.length > 0 ? [{ kind: "restore", at: now, ids: restored }] : [];
  const cache = cachePlanOf(found, eviction, view);
  const outcome = { ...eviction, sweep, shaping, excerpts, insertedTokens: inserts.tokens, cache };
  return {
    edits: [...editsOf(view), ...inserts.edits, ...(folding ? [foldEdit(whole, folding)] : [])],
    entries: [...first, ...restore, ...(sweep ? [sweep] : []), ...excerpts],
    items,
    unshrinkable,
    keysInView: swept?.fold && new Set([...view.changes.keys()].map(({ key = "" }) => key)),
    cache,
    clearing: clearing && clearingPlanOf(whole.history, clearing),
    status: statusOf(found, view, outcome),
  };
}

function blockedBy({ canRecall }: PlanRequest, storeIsUp: boolean): Eviction | undefined {
  if (!canRecall) return wait("no-recall-tool", "The model does not have the recall tool.");
  return storeIsUp ? undefined : wait("store-unavailable", "The store cannot be used, so nothing new is evicted.");
}

/** The sweep's entry, with the thinking that must go, and the view that it leaves. */
function afterSweep(whole: PlanRequest, session: PlanSession, found: Survey, swept: Swept | undefined) {
  const { history, settings, carried } = whole;
  const { fold, clearing } = swept ?? {};
  const before = fold && history.replies[fold.place.replies - (history.missing?.replies ?? 0)];
  const shaping: Shaping = {
    withheld: found.withheld,
    folding: fold ? layOver(history, fold, before ?? 0, session.decided.folds) : found.folding,
    // The engine's own sweep rewrites the cache, so a clearing can end with it at no cost.
    clearing: swept ? clearing : found.clearing,
  };
  const thinking = found.thinking.filter(({ message }) => !shaping.folding?.gone[message]);
  const invalid = invalidThinking(thinking, found.request, session, { ...found, firstEdit: swept?.firstEdit });
  const droppedThinking = [...new Set([...invalid.flatMap(({ key }) => key ?? []), ...session.unsavedDrops])];
  if (!swept && droppedThinking.length === 0 && !session.decided.endsCompacted)
    return { sweep: undefined, decided: session.decided, shaping, view: found.view };

  const sweep: SweepEntry = {
    kind: "sweep",
    at: whole.now,
    reason: swept?.reason ?? "thinking",
    decisions: swept?.decisions ?? [],
    droppedThinking,
    tail: whole.tail,
    tokensBefore: found.view.tokens,
    tokensAfter: 0,
    ...(fold && { fold }),
    ...(clearing && { clearing }),
    ...(carried && { over: carried.fold.id }),
    ...(settings.observe && { observed: true }),
  };
  const decided = session.decided.after([sweep]);
  const view = viewOf(unfoldedPart(history, shaping.folding), decided, shaping);
  return { sweep: { ...sweep, tokensAfter: view.tokens }, decided, shaping, view };
}

function cachePlanOf({ request, cache, calibration, candidates }: Survey, { swept, dueSteps }: Eviction, view: View) {
  const { can, profile, settings } = request;
  if (settings.observe || profile.tariff.ttlMs === 0 || !(can.setLifetime || can.keepWarm)) return undefined;
  const { scale, overhead } = calibration;
  const due = candidates.filter(({ due, item }) => due && item.calls > (dueSteps?.reply ?? 0));
  const messages = scale * (view.tokens - (swept ? 0 : totalSaves(due, dueSteps)));
  return planCache(request, cache, { system: overhead, messages, scale }, Boolean(cache.lost ?? swept?.fold));
}

function editsOf({ changes }: View): Edit[] {
  const edits: Edit[] = [];
  for (const [{ message, slot }, change] of changes) {
    const { block, path } = slot;
    if (change === "dropped") edits.push({ kind: "drop", message, block });
    else if (change.text !== slot.text) edits.push({ kind: "replace", message, block, path, text: change.text });
  }
  return edits;
}

/**
 * Frees new items from old decisions. After a compaction or a rewind a model often takes the same steps again, and what
 * it has just read then has the same key as something long evicted.
 */
function releaseRepeats({ history, now, settings }: PlanRequest, { decided, status }: PlanSession): JournalEntry[] {
  if (!status || !continues(history, status.tail)) return [];
  const length = lengthAt(history, status.tail);
  const lastKnownReply = history.replies.findLast((index) => index < length) ?? -1;
  const firstNew = history.items.findLastIndex((item) => item.message <= lastKnownReply) + 1;
  const keys = history.items.slice(firstNew).flatMap(({ key = "", slot }) => {
    const sweep = !slot.isStub && decided.decisions.has(key) && decided.leftWith.get(key);
    // If the sweep was made on this very history, nothing was repeated: the host came back to that branch.
    return sweep && sweep.at <= status.at && !continues(history, sweep.tail) ? key : [];
  });
  return keys.length > 0 ? [{ kind: "release", at: now, keys, ...(settings.observe && { observed: true }) }] : [];
}

/** Originals that the store let go, although their pointers are in view and the history still has them. */
function collectedInView(view: View, { collected }: JournalState): StoredItem[] {
  if (collected.size === 0) return [];
  return [...view.changes].flatMap(([{ slot }, change]) =>
    change === "dropped" || slot.isStub || !collected.has(slot.id) ? [] : toStore(slot, change),
  );
}
