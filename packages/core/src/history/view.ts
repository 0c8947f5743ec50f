import type { Decision } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import type { Report, SessionStatus } from "../report.ts";
import type { History, Item } from "./history.ts";

/** Role markers and the like. */
const MESSAGE_TOKENS = 4;

/** A history under a session's decisions, in raw token estimates. */
export interface View {
  /** What stands for each item that is not shown as it came. */
  changes: Map<Item, Decision | "dropped">;
  /** Tokens before each message, and lastly of all. */
  offsets: number[];
  /** The same without thinking that came without its text. */
  visibleOffsets: number[];
  tokens: number;
  originalTokens: number;
  byType: Report["byType"];
  cold: Report["cold"];
}

export function viewOf(history: History, decided: JournalState, withheld: SessionStatus["withheld"]): View {
  const view: View = {
    changes: new Map(),
    offsets: [],
    visibleOffsets: [],
    tokens: 0,
    originalTokens: 0,
    byType: {},
    cold: {},
  };
  let omitted = 0;
  const reach = (message: number) => {
    while (view.offsets.length <= message) {
      const framing = view.offsets.length === 0 ? 0 : MESSAGE_TOKENS;
      view.originalTokens += framing;
      view.tokens += framing;
      view.offsets.push(view.tokens);
      view.visibleOffsets.push(view.tokens - omitted);
    }
  };
  for (const item of history.items) {
    const { slot, key } = item;
    reach(item.message);
    if (key !== undefined && slot.kind === "thinking" && decided.droppedThinking.has(key)) {
      view.changes.set(item, "dropped");
      view.originalTokens += slot.tokens;
      continue;
    }
    const applies = withheld !== "all" && !(withheld === "arguments" && slot.kind === "argument");
    const decision = key !== undefined && applies ? decided.decisions.get(key) : undefined;
    const { tokens } = decision ?? slot;
    const { type } = decision ?? item.what;
    view.tokens += tokens;
    if (slot.isOmitted) omitted += tokens;
    view.originalTokens += decision?.originalTokens ?? tokens;
    view.byType[type] = (view.byType[type] ?? 0) + tokens;
    if (!decision) continue;
    view.changes.set(item, decision);
    const cold = view.cold[type] ?? { items: 0, tokens: 0 };
    cold.items += 1;
    cold.tokens += decision.originalTokens;
    view.cold[type] = cold;
  }
  reach(history.messages.length);
  return view;
}
