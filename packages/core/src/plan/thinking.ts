import type { History, Item } from "../history/history.ts";
import type { View } from "../history/view.ts";
import type { JournalState } from "../journal-state.ts";
import { findProfile } from "../models/find-profile.ts";
import type { SessionStatus } from "../report.ts";
import { continues } from "./repeats.ts";

/**
 * The thinking in view that an edit would make invalid. A bound model's stays bound after a switch to another model,
 * and OpenAI's reasoning items are never among it, since each must stay with the item that follows.
 */
export function boundThinking(history: History, view: View, modelBinds: boolean): Item[] {
  return history.items.filter((item) => {
    if (item.slot.kind !== "thinking" || view.changes.has(item)) return false;
    const { model, api } = history.messages[item.message] ?? {};
    return findProfile({ model }).staleThinking === "refused" || (modelBinds && !/^openai|^azure/.test(api ?? ""));
  });
}

/** Whether the model is about to answer the user, rather than to go on after a tool call. */
export function startsTurn({ messages }: Pick<History, "messages">, cadence: "step" | "turn"): boolean {
  const role = messages.findLast((message) => message?.role !== "custom" && message?.role !== "system")?.role;
  return cadence === "turn" ? role !== "toolResult" : role === "user";
}

interface Continuity {
  history: History;
  decided: JournalState;
  previous: SessionStatus | undefined;
  withheld: SessionStatus["withheld"];
  turns: number;
  startsTurn: boolean;
  observing: boolean;
}

/** A sweep drops all thinking in view, so any that is older than it belongs to a branch that it did not see. */
function isOnOlderBranch(thinking: Item[], { history, decided, previous }: Continuity): boolean {
  const sweptAt = decided.lastSweep?.at ?? -Infinity;
  const isOlder = ({ message }: Item) => (history.messages[message]?.timestamp ?? Infinity) < sweptAt;
  return !continues(history, previous?.tail) && thinking.some(isOlder);
}

/** The thinking that was made over another view than the one about to be sent, with no sweep having come between. */
export function strandedThinking(thinking: Item[], continuity: Continuity): Item[] {
  const { previous, withheld, turns, observing } = continuity;
  const hasStubs = continuity.decided.decisions.size > 0;
  if (previous?.withheld !== withheld && (hasStubs || withheld === "all")) return thinking;
  if (!previous || !hasStubs) return [];
  if (continuity.startsTurn && isOnOlderBranch(thinking, continuity)) return thinking;
  // Turns that were only observed, or went by without the engine, saw the history whole.
  if (previous.report.observed && !observing) return thinking;
  return turns > previous.turns + 1 ? thinking.filter((item) => item.turns > previous.turns) : [];
}
