import type { ContextType } from "@contextclaw/insight";
import type { Item, SessionView, Step } from "../../contract.ts";
import { count } from "../../format.ts";

/** An item as one call carried it. Tokens are scaled to what the provider counted for that call. */
export interface Held {
  /** Its place among the session's items. Negative for what the transcript does not show. */
  index: number;
  item: Item;
  /** Absent while the item is whole. */
  step?: Step;
  tokens: number;
  wholeTokens: number;
  state: string;
  reason: string;
}

const STATES: Record<Step["state"], string> = {
  compressed: "Compressed",
  digest: "Digest",
  pointer: "Pointer",
  folded: "Folded",
};

const REASONS: Record<Step["reason"], string> = {
  aged: "old enough to go",
  superseded: "a later read or write replaced it",
  resolved: "the failure has since passed",
  duplicate: "the same text is here twice",
  seen: "the model has seen it",
  budget: "the window was nearly full",
  arrival: "shrunk on arrival",
};

const IDLE_ENGINE = {
  none: "no engine on record",
  observing: "the engine only observed",
  unknown: "as far as is known",
};

/** What the provider counted beyond the transcript's own blocks. */
const UNSEEN: [ContextType, string][] = [
  ["system-prompt", "System prompt and tool definitions"],
  ["unrecorded", "Hidden reasoning and host additions"],
];

function whyWhole(item: Item, call: number, engine: SessionView["engine"]): string {
  if (item.from === call) return "new in this call";
  if (engine !== "active") return IDLE_ENGINE[engine];
  if (item.type === "system-prompt") return "always kept";
  const next = item.steps?.[0];
  return next ? `kept until the sweep at call ${count(next.from + 1)}` : "no sweep has taken it";
}

/** All that was in the window of one call, in the order sent. */
export function windowAt({ series, items, engine }: SessionView, call: number): Held[] {
  const { scale = 1, byType = {} } = series[call] ?? {};
  const held = items.flatMap((item, index): Held | [] => {
    if (call < item.from || call >= item.until) return [];
    const step = item.steps?.findLast(({ from }) => from <= call);
    return {
      index,
      item,
      step,
      tokens: (step ?? item).tokens * scale,
      wholeTokens: item.tokens * scale,
      state: step ? STATES[step.state] : "Whole",
      reason: step ? (REASONS[step.reason] ?? step.reason) : whyWhole(item, call, engine),
    };
  });
  const unseen = UNSEEN.flatMap(([type, label], place): Held | [] => {
    const tokens = held.reduce((rest, one) => rest - (one.item.type === type ? one.tokens : 0), byType[type] ?? 0);
    // The parts of `byType` are rounded.
    if (tokens < 1) return [];
    const item = { type, kind: "estimate", label, tokens, from: call, until: call + 1 };
    return { index: -1 - place, item, tokens, wholeTokens: tokens, state: "Whole", reason: "the host sends it" };
  });
  return [...unseen, ...held];
}

export const isIndex = ({ step }: Held): boolean => step?.state === "folded" && step.tokens > 0;

export const nameOf = (held: Held): string =>
  isIndex(held) ? "Index of the folded steps" : held.item.label || held.item.kind;
