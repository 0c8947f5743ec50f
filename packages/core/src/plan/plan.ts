/** Decides what a request shows. It does no I/O and changes nothing that it is given. */
import type { Edit } from "../apply.ts";
import type { Item } from "../history/history.ts";
import { originalOf } from "../history/scan.ts";
import { type View, viewOf } from "../history/view.ts";
import type { JournalEntry, SweepEntry, SweepReason } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import type { StoredItem } from "../pointer.ts";
import type { SessionStatus } from "../report.ts";
import { type Candidate, findCandidates } from "../retain/candidates.ts";
import type { RuleBook } from "../retain/rule-book.ts";
import { calibrate } from "./calibrate.ts";
import { insertsOf } from "./inserts.ts";
import { excerptForPrompt, placeIndex } from "./rehydrate.ts";
import { continues, lengthAt, type PlanRequest, type PlanSession } from "./request.ts";
import { cacheLost, type ScheduleInput, schedule, type Waiting } from "./schedule.ts";
import { statusOf } from "./status.ts";
import { type Stubs, writeStubs } from "./stubs.ts";
import { boundThinking, firstEditable, givesUpTurnThinking, invalidThinking } from "./thinking.ts";

export interface Plan {
  /** What turns the history into the request: every decision in force, old and new. */
  edits: Edit[];
  /** The new decisions and their originals. The store must have both before the edits are applied. */
  entries: JournalEntry[];
  items: StoredItem[];
  /** To be added to the session's. */
  unshrinkable: string[];
  status: SessionStatus;
}

export interface PlanOptions {
  book: RuleBook;
  /** If not, the plan asks for nothing that would have to be saved first. */
  storeIsUp: boolean;
}

export async function plan(request: PlanRequest, given: PlanSession, { book, storeIsUp }: PlanOptions): Promise<Plan> {
  const { history, now, settings } = request;
  const observed = settings.observe && { observed: true };

  // These two change what is in view, so they come before anything is weighed.
  const first = storeIsUp ? [...placeIndex(request, given.decided), ...releaseRepeats(request, given)] : [];
  const session = { ...given, decided: given.decided.after(first) };
  const withheld = withheldFrom(request, session);
  const view = viewOf(history, session.decided, withheld);
  const calibration = calibrate(history, view);
  const thinking = boundThinking(request, view);
  const editable = firstEditable(request, thinking);
  const candidates = notDue(
    findCandidates({ ...request, decided: session.decided }, book).filter(({ item }) => item.message >= editable),
    session.unshrinkable,
  );

  const inserted = insertsOf(request, session.decided, undefined).tokens;
  const input: ScheduleInput = {
    ...calibration,
    history,
    view,
    candidates,
    tariff: request.profile.tariff,
    cadence: request.cadence,
    tokenBudget: request.tokenBudget && request.tokenBudget - inserted * calibration.scale,
    adaptive: book.policy.adaptive,
    cacheLost: cacheLost(request, session.status),
    isRepeat: isRepeat(request, session),
  };
  const { stubs, waiting, unshrinkable = [] } = blockedBy(request, storeIsUp) ?? (await evict(request, input));

  const invalid = invalidThinking(thinking, request, session, { view, withheld, firstEdit: stubs?.firstEdit });
  const droppedThinking = [...new Set([...invalid.flatMap(({ key }) => key ?? []), ...session.unsavedDrops])];
  const sweep: SweepEntry | undefined =
    stubs || droppedThinking.length > 0
      ? {
          kind: "sweep",
          at: now,
          reason: stubs?.reason ?? "thinking",
          decisions: stubs?.decisions ?? [],
          droppedThinking,
          tail: request.tail,
          tokensBefore: view.tokens,
          tokensAfter: view.tokens - (stubs?.saved ?? 0) - invalid.reduce((sum, { slot }) => sum + slot.tokens, 0),
          ...observed,
        }
      : undefined;
  const swept = session.decided.after(sweep ? [sweep] : []);
  const excerpts = storeIsUp && withheld !== "all" ? excerptForPrompt(request, swept, session.status) : [];

  const restored = storeIsUp ? collectedInView(view, session.decided) : [];
  const restore: JournalEntry[] =
    restored.length > 0 ? [{ kind: "restore", at: now, ids: restored.map(({ id }) => id) }] : [];
  const shown = sweep ? viewOf(history, swept, withheld) : view;
  const inserts = insertsOf(request, swept.after(excerpts), withheld);
  const outcome = { sweep, waiting, withheld, candidates, excerpts, insertedTokens: inserts.tokens };
  return {
    edits: [...editsOf(shown), ...inserts.edits],
    entries: [...first, ...restore, ...(sweep ? [sweep] : []), ...excerpts],
    // Under `observe` no pointer is sent, so no original is needed.
    items: [...restored, ...(stubs && !settings.observe ? stubs.items : [])],
    unshrinkable,
    status: statusOf(request, shown, calibration.scale, outcome),
  };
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
  const length = lengthAt(status.tail);
  const lastKnownReply = history.replies.findLast((index) => index < length) ?? -1;
  const firstNew = history.items.findLastIndex((item) => item.message <= lastKnownReply) + 1;
  const keys = history.items.slice(firstNew).flatMap(({ key = "", slot }) => {
    const sweep = !slot.isStub && decided.decisions.has(key) && decided.leftWith.get(key);
    // If the sweep was made on this very history, nothing was repeated: the host came back to that branch.
    return sweep && sweep.at <= status.at && !continues(history, sweep.tail) ? key : [];
  });
  return keys.length > 0 ? [{ kind: "release", at: now, keys, ...(settings.observe && { observed: true }) }] : [];
}

/** The stored decisions that this request cannot use, for lack of the recall tool or the write guard. */
function withheldFrom(request: PlanRequest, { decided, loaded, status }: PlanSession): SessionStatus["withheld"] {
  if (!loaded) return "all";
  if (decided.decisions.size === 0) return undefined;
  if (!request.canRecall) return "all";
  // Going back to the stubs is an edit, which bound thinking allows only between turns.
  if (status?.withheld && request.profile.staleThinking === "refused" && !request.startsTurn) return status.withheld;
  const isEvictedArgument = ({ slot, key = "" }: Item) => slot.kind === "argument" && decided.decisions.has(key);
  return !request.writeGuard && request.history.items.some(isEvictedArgument) ? "arguments" : undefined;
}

/** Originals that the store let go, although their pointers are in view and the history still has them. */
function collectedInView(view: View, { collected }: JournalState): StoredItem[] {
  if (collected.size === 0) return [];
  return [...view.changes].flatMap(([{ slot }, change]) =>
    change === "dropped" || slot.isStub || !collected.has(slot.id)
      ? []
      : { id: slot.id, type: change.type, label: change.label, onlyCopy: false, original: originalOf(slot) },
  );
}

function isRepeat({ history, tail, tokenBudget = Infinity }: PlanRequest, { decided, status }: PlanSession): boolean {
  const isOwnOutput = status?.tail === tail && history.items.some(({ slot }) => slot.isStub);
  const hasLessRoom = status !== undefined && tokenBudget < (status.tokenBudget ?? Infinity);
  return (isOwnOutput || decided.lastSweep?.tail === tail) && !hasLessRoom;
}

/** The token budget may still take such an item, down to its pointer alone. */
function notDue(candidates: Candidate[], keys: ReadonlySet<string>): Candidate[] {
  return candidates.map((each) => (keys.has(each.item.key) ? { ...each, due: undefined } : each));
}

/** Has either `stubs` or `waiting`. */
interface Eviction {
  stubs?: Stubs & { reason: SweepReason };
  waiting?: Waiting;
  unshrinkable?: string[];
}

const wait = (reason: Waiting["reason"], detail: string): Eviction => ({ waiting: { reason, detail } });
const THINKING_BOUND = wait("thinking-bound", "This model's thinking allows a sweep only at the start of a user turn.");

function blockedBy({ canRecall, profile, startsTurn }: PlanRequest, storeIsUp: boolean): Eviction | undefined {
  if (!canRecall) return wait("no-recall-tool", "The model does not have the recall tool.");
  if (!storeIsUp) return wait("store-unavailable", "The store cannot be used, so nothing new is evicted.");
  return profile.staleThinking === "refused" && !startsTurn ? THINKING_BOUND : undefined;
}

async function evict(request: PlanRequest, input: ScheduleInput): Promise<Eviction> {
  const sweep = schedule(input);
  if (!("candidates" in sweep)) return { waiting: sweep };
  if (!sweep.squeeze && givesUpTurnThinking(request)) return THINKING_BOUND;
  const { unshrinkable, ...stubs } = await writeStubs(sweep, input.history, input.view);
  if (stubs.decisions.length === 0)
    return { ...wait("nothing-due", "Nothing that is due can be made smaller."), unshrinkable };
  // The sweep must still be worth making without the items whose stubs turned out no smaller.
  const checked = schedule({ ...input, candidates: notDue(input.candidates, new Set(unshrinkable)) });
  return "candidates" in checked
    ? { stubs: { ...stubs, reason: sweep.reason }, unshrinkable }
    : { waiting: checked, unshrinkable };
}
