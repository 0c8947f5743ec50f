/**
 * Inside a turn whose thinking is bound, the engine can edit nothing. Anthropic's server can: its clearing of old tool
 * results does not count as an edit. This decides how far it clears, so that it happens only when it pays.
 */

import { labelOf } from "../history/describe-history.ts";
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import { toStore } from "../history/scan.ts";
import { lastingNotesOf } from "../history/steps.ts";
import { CLEARED_TOKENS, type View } from "../history/view.ts";
import type { Clearing } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import { blocksOf, isToolCall, type Message } from "../messages.ts";
import type { StoredItem } from "../pointer.ts";
import type { ClearingPlan } from "../report.ts";
import { REFETCH_CALLS } from "../retain/candidates.ts";
import type { RuleBook } from "../retain/rule-book.ts";
import { USER_OBJECTION } from "../tools/host-text.ts";
import { continues, type PlanRequest } from "./request.ts";
import type { Bulk } from "./schedule.ts";

/** The clearing that the running turn has asked for so far. It ends with the turn, when stubs and folds take over. */
export function clearingInForce({ history, can, startsTurn, canRecall }: PlanRequest, { lastSweep }: JournalState) {
  const clearing = lastSweep?.clearing;
  const holds = can.clear && canRecall && !startsTurn && continues(history, lastSweep?.tail);
  return holds && clearing?.turns === history.turns ? clearing : undefined;
}

const toolOf = ({ message }: Item, { messages }: History): string => messages[message]?.toolName ?? "";

/** It wipes earlier stubs too, and leaves no pointer, so it is not worth a small saving. */
const MIN_SAVING_TOKENS = 10_000;

export interface DueClearing extends Bulk {
  clearing: Clearing;
  /** The originals that must be saved first. */
  items: StoredItem[];
}

interface Sources {
  request: PlanRequest;
  view: View;
  decided: JournalState;
  book: RuleBook;
  earlier: Clearing | undefined;
}

/** The results that a clearing would take now. The server leaves no digest, so the latest ones stay longer than usual. */
export function findDueClearing({ request, view, decided, book, earlier }: Sources): DueClearing | undefined {
  const { history, recallToolName } = request;
  const reply = history.replies.length - REFETCH_CALLS;
  const before = history.replies[reply] ?? 0;
  const results = history.items.filter(({ role, message }) => role === "toolResult" && message < before);
  // The server can spare results only by their tool's name.
  const mustStay = (item: Item) =>
    item.slot.kind === "fixed" ||
    decided.pins.has(item.slot.id) ||
    book.isPinned(item) ||
    book.ageSetFor(item) !== undefined ||
    USER_OBJECTION.test(item.slot.text) ||
    lastingNotesOf(history.messages[item.message] as Message).length > 0;
  const excluded = [...new Set([recallToolName, ...results.filter(mustStay).map((item) => toolOf(item, history))])];
  const due = results.filter(
    (item) => item.message >= (earlier?.before ?? 0) && !excluded.includes(toolOf(item, history)),
  );
  const saved = (item: Item) => {
    const change = view.changes.get(item);
    return (typeof change === "object" ? change : item.slot).tokens - CLEARED_TOKENS;
  };
  const bulk: Bulk = {
    message: due[0]?.message ?? before,
    saves: due.reduce((sum, item) => sum + saved(item), 0),
    waited: due.reduce((sum, item) => sum + saved(item) * (reply - item.calls), 0),
  };
  const items = due.flatMap((item): StoredItem | never[] => {
    const { slot, what } = item;
    return slot.isStub ? [] : toStore(slot, { type: what.type, label: labelOf(item) });
  });
  const clearing: Clearing = {
    turns: history.turns,
    before,
    excluded,
    keys: due.flatMap(({ key }) => key ?? []),
    ids: items.map(({ id }) => id),
  };
  return bulk.saves >= MIN_SAVING_TOKENS ? { ...bulk, clearing, items } : undefined;
}

/** The server counts from the end, so the count grows with each call, and what is cleared stays the same. */
export function clearingPlanOf({ messages }: History, { before, excluded }: Clearing): ClearingPlan {
  const callsIn = (message: Message) => blocksOf(message).filter(isToolCall).length;
  return { keep: messages.slice(before).reduce((sum, message) => sum + callsIn(message), 0), excludeTools: excluded };
}
