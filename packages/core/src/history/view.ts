import type { Folding } from "../fold/find-fold.ts";
import type { Clearing, Decision } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import type { Report, SessionStatus } from "../report.ts";
import type { History } from "./history.ts";
import type { Item } from "./item.ts";
import type { Step } from "./steps.ts";

/** Role markers and the like. */
const MESSAGE_TOKENS = 4;
/** The provider's own words for a result that it has cleared. */
export const CLEARED_TOKENS = 12;

/** A history under a session's decisions, in raw token estimates. */
export interface View {
  /** What stands for each item that is not shown as it came. */
  changes: Map<Item, Decision | "dropped">;
  /** Tokens before each message, and lastly of all. A fold counts with the message that it stands before. */
  offsets: number[];
  /** The same without thinking that came without its text. */
  visibleOffsets: number[];
  folding: Folding | undefined;
  tokens: number;
  originalTokens: number;
  byType: Report["byType"];
  cold: Report["cold"];
}

export interface Shaping {
  withheld: SessionStatus["withheld"];
  folding?: Folding;
  clearing?: Clearing;
}

/** `history` is without the items that `folding` stands for. */
export function viewOf(history: History, decided: JournalState, { withheld, folding, clearing }: Shaping): View {
  const view: View = {
    changes: new Map(),
    folding,
    offsets: [0],
    visibleOffsets: [0],
    tokens: 0,
    originalTokens: history.messages.length * MESSAGE_TOKENS,
    byType: folding ? { "tool-generic": folding.fold.tokens } : {},
    cold: structuredClone(folding?.cold ?? {}),
  };
  for (const { tokens } of Object.values(view.cold)) view.originalTokens += tokens;
  let omitted = 0;
  const reach = (message: number) => {
    for (let passed = view.offsets.length - 1; passed < message; passed += 1) {
      if (!folding?.gone[passed]) view.tokens += MESSAGE_TOKENS;
      if (passed === folding?.before) view.tokens += folding.fold.tokens;
      view.offsets.push(view.tokens);
      view.visibleOffsets.push(view.tokens - omitted);
    }
  };
  const isCleared = ({ role, message }: Item) =>
    clearing &&
    role === "toolResult" &&
    message < clearing.before &&
    !clearing.excluded.includes(history.messages[message]?.toolName ?? "");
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
    const cleared = isCleared(item);
    const tokens = cleared ? CLEARED_TOKENS : (decision ?? slot).tokens;
    const { type } = decision ?? item.what;
    const originalTokens = decision?.originalTokens ?? slot.tokens;
    view.tokens += tokens;
    if (slot.isOmitted) omitted += tokens;
    view.originalTokens += originalTokens;
    view.byType[type] = (view.byType[type] ?? 0) + tokens;
    if (decision) view.changes.set(item, decision);
    if (!decision && !cleared) continue;
    const cold = view.cold[type] ?? { items: 0, tokens: 0 };
    cold.items += 1;
    cold.tokens += originalTokens;
    view.cold[type] = cold;
  }
  reach(history.messages.length);
  return view;
}

export const tokensOfStep = ({ messages }: Step, { offsets, folding }: View): number =>
  messages.reduce((sum, index) => sum + (offsets[index + 1] ?? 0) - (offsets[index] ?? 0), 0) -
  (folding && messages[0] === folding.before ? folding.fold.tokens : 0);
