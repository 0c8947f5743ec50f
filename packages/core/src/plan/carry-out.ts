import { bodyOf } from "../digest/digest.ts";
import { namesIn } from "../digest/names.ts";
import type { History } from "../history/history.ts";
import { originalOf, type Slot } from "../history/scan.ts";
import type { View } from "../history/view.ts";
import type { Decision } from "../journal.ts";
import type { StoredItem } from "../pointer.ts";
import { bare, type Candidate } from "../retain/candidates.ts";
import { createYielder } from "../yield.ts";
import { decide } from "./decide.ts";
import type { Plan } from "./schedule.ts";

export interface Evictions {
  decisions: Decision[];
  items: StoredItem[];
  saved: number;
}

/** Slots whose stub turned out no smaller. They never come due again. */
const unshrinkable = new WeakSet<Slot>();

/** The token budget may still take such an item, to a pointer alone. */
export const dueIfShrinkable = (candidate: Candidate): Candidate =>
  unshrinkable.has(candidate.item.slot) ? { ...candidate, due: undefined } : candidate;

const namesByOwner = new WeakMap<object, Set<string>>();

/** The names in all that stays in view for good: calls, what people and the model wrote, and earlier stubs. */
async function namesShown(history: History, view: View, leaving: Candidate[]): Promise<Set<string>> {
  const yieldIfBusy = createYielder();
  const shown = new Set<string>();
  const gone = new Set(leaving.map(({ item }) => item.slot));
  for (const item of history.items) {
    const { slot } = item;
    const change = view.changes.get(item);
    const lasts = item.role !== "toolResult" && slot.kind !== "image";
    if (change === "dropped" || gone.has(slot) || !(change || lasts)) continue;
    const owner = change ?? slot;
    const names = namesByOwner.get(owner) ?? namesIn(bodyOf(change?.text ?? (slot.text || slot.id)));
    namesByOwner.set(owner, names);
    for (const name of names) shown.add(name);
    await yieldIfBusy();
  }
  return shown;
}

/** Writes the stubs of a plan. Nothing is stored or shown yet. */
export async function carryOut(plan: Plan, history: History, view: View): Promise<Evictions> {
  const yieldIfBusy = createYielder();
  const shown = await namesShown(history, view, plan.candidates);
  const decisions = new Map<string, Decision>();
  const items = new Map<string, StoredItem>();
  let saved = 0;
  const evict = (candidate: Candidate) => {
    const { slot, calls } = candidate.item;
    const decision = decide(candidate, history.replies.length - calls, shown);
    if (!decision) return void (candidate.due && unshrinkable.add(slot));
    const { key, id, type, label } = decision;
    saved += (candidate.current ?? slot).tokens - decision.tokens;
    decisions.set(key, decision);
    if (!candidate.current) items.set(id, { id, type, label, onlyCopy: false, original: originalOf(slot) });
  };
  const lacksRoom = () => view.tokens - saved > (plan.squeeze?.tokens ?? Infinity);

  for (const candidate of plan.candidates) {
    evict(candidate);
    await yieldIfBusy();
  }
  const reserve = plan.squeeze?.reserve ?? [];
  for (const candidate of reserve) {
    if (lacksRoom()) evict(candidate);
    await yieldIfBusy();
  }
  for (const candidate of [...plan.candidates, ...reserve]) {
    const current = decisions.get(candidate.item.key) ?? candidate.current;
    if (lacksRoom() && current?.state !== "pointer" && candidate.item.role !== "user") evict(bare(candidate, current));
    await yieldIfBusy();
  }
  return { decisions: [...decisions.values()], items: [...items.values()], saved };
}
