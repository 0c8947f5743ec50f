import type { Decision } from "../journal.ts";
import type { Report, SessionStatus } from "../report.ts";
import type { Ledger } from "./ledger.ts";
import type { History, Part } from "./read-history.ts";

/** Role markers and the like. */
const MESSAGE_TOKENS = 4;

/** A history under a session's decisions, in raw token estimates. */
export interface View {
  /** What stands for each part that does not stand for itself. */
  changes: Map<Part, Decision | "dropped">;
  /** Tokens before each message, and lastly of all. */
  offsets: number[];
  tokens: number;
  originalTokens: number;
  byType: Report["byType"];
  cold: Report["cold"];
}

export function viewOf(history: History, ledger: Ledger, withheld: SessionStatus["withheld"]): View {
  const view: View = { changes: new Map(), offsets: [], tokens: 0, originalTokens: 0, byType: {}, cold: {} };
  const reach = (message: number) => {
    while (view.offsets.length <= message) {
      const framing = view.offsets.length === 0 ? 0 : MESSAGE_TOKENS;
      view.originalTokens += framing;
      view.tokens += framing;
      view.offsets.push(view.tokens);
    }
  };
  for (const part of history.parts) {
    const { slot, key } = part;
    reach(part.message);
    if (key !== undefined && slot.kind === "thinking" && ledger.droppedThinking.has(key)) {
      view.changes.set(part, "dropped");
      view.originalTokens += slot.tokens;
      continue;
    }
    const applies = withheld !== "all" && !(withheld === "arguments" && slot.kind === "argument");
    const decision = key !== undefined && applies ? ledger.decisions.get(key) : undefined;
    const { tokens } = decision ?? slot;
    const { type } = decision ?? part.what;
    view.tokens += tokens;
    view.originalTokens += decision?.originalTokens ?? tokens;
    view.byType[type] = (view.byType[type] ?? 0) + tokens;
    if (!decision) continue;
    view.changes.set(part, decision);
    const cold = view.cold[type] ?? { items: 0, tokens: 0 };
    cold.items += 1;
    cold.tokens += decision.originalTokens;
    view.cold[type] = cold;
  }
  reach(history.messages.length);
  return view;
}
