/** Some models bind their thinking to all that precedes it. An edit then spoils the thinking after it, and no other. */
import type { Item } from "../history/item.ts";
import type { View } from "../history/view.ts";
import type { JournalState } from "../journal-state.ts";
import { findProfile } from "../models/find-profile.ts";
import type { SessionStatus } from "../report.ts";
import { anchorsOf } from "./inserts.ts";
import { continues, type PlanRequest, type PlanSession } from "./request.ts";

/** These APIs refuse a reply without the reasoning item that came before it, so that is never dropped. */
const PAIRED_REASONING = /^openai|^azure/;

/** The thinking in view that a provider would refuse after an edit. It stays bound after a switch to another model. */
export function boundThinking({ history, profile, settings, now }: PlanRequest, view: View): Item[] {
  const refusers = new Map<string, boolean>();
  return history.items.filter((item) => {
    if (item.slot.kind !== "thinking" || view.changes.has(item)) return false;
    const { model, provider, api = "" } = history.messages[item.message] ?? {};
    const route = `${provider}/${model}`;
    if (!refusers.has(route))
      refusers.set(route, findProfile({ model, provider, at: now }, settings.models).staleThinking === "refused");
    return refusers.get(route) || (profile.staleThinking === "refused" && !PAIRED_REASONING.test(api));
  });
}

/** Where bound thinking cannot be dropped, nothing before it may change. */
export function firstEditable({ can, profile }: PlanRequest, thinking: Item[]): number {
  return can.drop || profile.staleThinking !== "refused" ? 0 : (thinking.at(-1)?.message ?? 0);
}

/** The first message that can change without costing the running turn any of its reasoning. */
export function afterTurnThinking({ profile, startsTurn, history, turns, settings }: PlanRequest, view: View): number {
  if (profile.staleThinking === "kept" || startsTurn || settings.boundTurns === "sweep") return 0;
  const isReasoning = (item: Item) =>
    item.turns === turns && (item.slot.kind === "thinking" || item.slot.signed) && !view.changes.has(item);
  return (history.items.findLast(isReasoning)?.message ?? -1) + 1;
}

interface Changes {
  view: View;
  withheld: SessionStatus["withheld"];
  /** The first message that this request's sweep changes. */
  firstEdit: number | undefined;
  /** The history has another fold than it was last sent with, and no sweep made it so. */
  lostFold: boolean;
}

/** The thinking that must go. Dropping is an edit too, so it is all that follows the first block to go. */
export function invalidThinking(thinking: Item[], request: PlanRequest, session: PlanSession, changes: Changes) {
  if (thinking.length === 0 || !request.can.drop) return [];
  const { firstEdit = Infinity } = changes;
  // A host that has replaced the start of the history has made the first edit itself.
  const hasNewHead = firstEdit < Infinity && (session.status?.head ?? request.head) !== request.head;
  const from = hasNewHead ? 0 : Math.min(firstEdit, firstStale(thinking, request, session, changes));
  return thinking.filter(({ message }) => message >= from);
}

/** The first message whose thinking was made over another view than the one about to be sent. */
function firstStale(
  thinking: Item[],
  request: PlanRequest,
  session: PlanSession,
  { view, withheld, lostFold }: Changes,
): number {
  const { decided, status: previous } = session;
  if (lostFold) return 0;
  // Thinking that was made before the engine took over has seen the idle turns.
  if (request.firstSkipped !== undefined && !previous?.skipsIdle) return 0;
  const hasStubs = decided.decisions.size > 0 || decided.folds.size > 0 || request.firstSkipped !== undefined;
  if (previous?.withheld !== withheld && (hasStubs || withheld === "all")) return 0;
  if (!previous || !hasStubs) return Infinity;
  // A turn that was only observed, or went by without the engine, saw the history whole.
  if (previous.report.observed && !request.settings.observe) return 0;
  const turnsBefore = previous.turns - (request.history.missing?.turns ?? 0);
  const bypassed = request.turns > turnsBefore + 1 ? thinking.find((item) => item.turns > turnsBefore) : undefined;
  const hasBranched = request.startsTurn && !continues(request.history, previous.tail);
  const outrun = hasBranched ? firstOlderThanItsPrefix(thinking, request, decided, view) : undefined;
  return Math.min(bypassed?.message ?? Infinity, outrun?.message ?? Infinity);
}

/** A sweep on one branch edits the messages that it shares with others, but drops only its own branch's thinking. */
function firstOlderThanItsPrefix(thinking: Item[], { history }: PlanRequest, decided: JournalState, view: View) {
  const editedAt = anchorsOf(history).map((anchor) => decided.inserts.get(anchor)?.at ?? -Infinity);
  for (const { message, key = "" } of view.changes.keys())
    editedAt[message] = Math.max(editedAt[message] ?? -Infinity, decided.changedAt.get(key) ?? -Infinity);
  let [passed, latest] = [0, -Infinity];
  return thinking.find(({ message }) => {
    for (; passed < message; passed += 1) latest = Math.max(latest, editedAt[passed] ?? -Infinity);
    return (history.messages[message]?.timestamp ?? Infinity) < latest;
  });
}
