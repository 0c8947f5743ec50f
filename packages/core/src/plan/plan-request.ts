import type { History, Item } from "../history/history.ts";
import { originalOf } from "../history/scan.ts";
import { type View, viewOf } from "../history/view.ts";
import type { JournalEntry, SweepEntry, SweepReason } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import type { Tariff } from "../models/profile.ts";
import type { StoredItem } from "../pointer.ts";
import type { SessionStatus } from "../report.ts";
import { type Candidate, findCandidates } from "../retain/candidates.ts";
import type { RuleBook } from "../retain/rule-book.ts";
import { calibrate } from "./calibrate.ts";
import { carryOut, dueIfShrinkable, type Evictions } from "./carry-out.ts";
import { insertedTokens } from "./inserts.ts";
import { type Situation, schedule, type Waiting } from "./schedule.ts";
import { boundThinking, strandedThinking } from "./thinking.ts";

/** One call of `assemble`, with its defaults filled in. */
export interface Occasion {
  history: History;
  now: number;
  prompt: string | undefined;
  model: string | undefined;
  modelBinds: boolean;
  tariff: Tariff;
  tokenBudget: number | undefined;
  cadence: "step" | "turn";
  canRecall: boolean;
  writeGuard: boolean;
  /** User turns, the one that starts now included. */
  turns: number;
  startsTurn: boolean;
  head: string;
  tail: string;
  observing: boolean;
}

/** What should be recorded before the request goes out. */
export interface Draft {
  entries: JournalEntry[];
  items: StoredItem[];
  withheld: SessionStatus["withheld"];
  view: View;
  scale: number;
  due: Candidate[];
  sweep?: SweepEntry;
  waiting?: Waiting;
}

function cacheLost(
  { history, now, tariff, head, model }: Occasion,
  previous: SessionStatus | undefined,
): Situation["cacheLost"] {
  const replyAt = history.messages[history.replies.at(-1) ?? -1]?.timestamp;
  const lastRequestAt = Math.max(previous?.at ?? -Infinity, typeof replyAt === "number" ? replyAt : -Infinity);
  if (Number.isFinite(lastRequestAt) && now - lastRequestAt >= tariff.ttlMs) return "cache-expired";
  const switched = previous?.model !== undefined && model !== undefined && previous.model !== model;
  return switched || (previous?.head !== undefined && previous.head !== head) ? "prefix-changed" : undefined;
}

function withheldBy(occasion: Occasion, session: PlannedSession): SessionStatus["withheld"] {
  const { decisions } = session.decided;
  if (!session.loaded) return "all";
  if (decisions.size === 0) return undefined;
  if (!occasion.canRecall) return "all";
  // Going back to the stubs is an edit, which a bound model allows only between turns.
  if (session.status?.withheld && occasion.modelBinds && !occasion.startsTurn) return session.status.withheld;
  const isEvictedArgument = ({ slot, key = "" }: Item) => slot.kind === "argument" && decisions.has(key);
  return !occasion.writeGuard && occasion.history.items.some(isEvictedArgument) ? "arguments" : undefined;
}

/** Saves again the collected originals whose pointers are in view. */
function restore(draft: Draft, { decided }: PlannedSession, at: number): void {
  if (decided.collected.size === 0) return;
  const ids: string[] = [];
  for (const [{ slot }, change] of draft.view.changes) {
    if (change === "dropped" || slot.isStub || !decided.collected.has(slot.id)) continue;
    ids.push(slot.id);
    draft.items.push({
      id: slot.id,
      type: change.type,
      label: change.label,
      onlyCopy: false,
      original: originalOf(slot),
    });
  }
  if (ids.length > 0) draft.entries.push({ kind: "restore", at, ids });
}

function blockedBy(occasion: Occasion, storeIsUp: boolean): Waiting | undefined {
  if (!occasion.canRecall) return { reason: "no-recall-tool", detail: "The model does not have the recall tool." };
  if (!storeIsUp)
    return { reason: "store-unavailable", detail: "The store cannot be used, so nothing new is evicted." };
  if (!occasion.modelBinds || occasion.startsTurn) return undefined;
  return { reason: "thinking-bound", detail: "This model's thinking allows a sweep only at the start of a user turn." };
}

async function evict(situation: Situation): Promise<(Evictions & { reason: SweepReason }) | Waiting> {
  const plan = schedule(situation);
  if (!("candidates" in plan)) return plan;
  const evictions = await carryOut(plan, situation.history, situation.view);
  if (evictions.decisions.length === 0)
    return { reason: "nothing-due", detail: "Nothing that is due can be made smaller." };
  // The plan counted on stubs that may have turned out no smaller. It has to hold without them.
  const checked = schedule({ ...situation, candidates: situation.candidates.map(dueIfShrinkable) });
  return "candidates" in checked ? { ...evictions, reason: plan.reason } : checked;
}

export async function planRequest(
  occasion: Occasion,
  session: PlannedSession,
  book: RuleBook,
  storeIsUp: boolean,
): Promise<Draft> {
  const { history, now, observing } = occasion;
  const { decided, status: previous } = session;
  const withheld = withheldBy(occasion, session);
  const view = viewOf(history, decided, withheld);
  const calibration = calibrate(history, view);
  const candidates = findCandidates({ ...occasion, decided }, book).map(dueIfShrinkable);
  const due = candidates.filter((candidate) => candidate.due);
  const draft: Draft = { entries: [], items: [], withheld, view, scale: calibration.scale, due };
  restore(draft, session, now);

  const thinking = boundThinking(history, view, occasion.modelBinds);
  const isOwnOutput = previous?.tail === occasion.tail && history.items.some(({ slot }) => slot.isStub);
  const hasLessRoom = (occasion.tokenBudget ?? Infinity) < (previous ? (previous.tokenBudget ?? Infinity) : 0);
  const isEcho = (isOwnOutput || decided.lastSweep?.tail === occasion.tail) && !hasLessRoom;
  const situation: Situation = {
    ...occasion,
    ...calibration,
    view,
    tokenBudget: occasion.tokenBudget && occasion.tokenBudget - insertedTokens(history, decided) * calibration.scale,
    candidates,
    isEcho,
    adaptive: book.policy.adaptive,
    cacheLost: cacheLost(occasion, previous),
    alsoEdits: thinking[0]?.message ?? Infinity,
  };
  const outcome = blockedBy(occasion, storeIsUp) ?? (await evict(situation));
  const swept = "decisions" in outcome;
  if (!swept) draft.waiting = outcome;
  const { decisions = [], items = [], saved = 0 } = swept ? outcome : {};
  const dropped = swept ? thinking : strandedThinking(thinking, { ...occasion, decided, previous, withheld });
  const droppedThinking = [...new Set([...dropped.flatMap(({ key }) => key ?? []), ...session.unsavedDrops])];
  if (!swept && droppedThinking.length === 0) return draft;
  draft.sweep = {
    kind: "sweep",
    at: now,
    reason: swept ? outcome.reason : "thinking",
    decisions,
    droppedThinking,
    tail: occasion.tail,
    tokensBefore: view.tokens,
    tokensAfter: view.tokens - saved - dropped.reduce((sum, { slot }) => sum + slot.tokens, 0),
    ...(observing && { observed: true }),
  };
  draft.entries.push(draft.sweep);
  // Under `observe` no pointer is sent, so no original is needed.
  if (!observing) draft.items.push(...items);
  return draft;
}

export interface PlannedSession {
  decided: JournalState;
  loaded: boolean;
  status: SessionStatus | undefined;
  unsavedDrops: Set<string>;
}
