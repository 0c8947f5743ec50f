import type { History, Part } from "../history/read-history.ts";
import type { View } from "../history/view.ts";
import { bindsThinking } from "../models/binds-thinking.ts";
import type { SessionStatus } from "../report.ts";

/**
 * The thinking in view that an edit would make invalid. A bound model's stays bound after a switch to another model,
 * and OpenAI's reasoning items are never among it, since each must stay with the item that follows.
 */
export function boundThinking(history: History, view: View, modelBinds: boolean): Part[] {
  return history.parts.filter((part) => {
    if (part.slot.kind !== "thinking" || view.changes.has(part)) return false;
    const { model, api } = history.messages[part.message] ?? {};
    return bindsThinking(model) || (modelBinds && !/^openai|^azure/.test(api ?? ""));
  });
}

/** Whether the model is about to answer the user, rather than to go on after a tool call. */
export function startsTurn({ messages }: Pick<History, "messages">, cadence: "step" | "turn"): boolean {
  const role = messages.findLast((message) => message?.role !== "custom" && message?.role !== "system")?.role;
  return cadence === "turn" ? role !== "toolResult" : role === "user";
}

export interface Continuity {
  previous: SessionStatus | undefined;
  withheld: SessionStatus["withheld"];
  turns: number;
  hasStubs: boolean;
}

/** The thinking that was made over another view than the one about to be sent, with no sweep having come between. */
export function strandedThinking(thinking: Part[], { previous, withheld, turns, hasStubs }: Continuity): Part[] {
  if (previous?.withheld !== withheld && (hasStubs || withheld === "all")) return thinking;
  // Turns that went by without the engine saw the history whole.
  const missedTurns = previous !== undefined && hasStubs && turns > previous.turns + 1;
  return missedTurns ? thinking.filter((part) => part.turns > previous.turns) : [];
}
