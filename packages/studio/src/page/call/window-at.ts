import type { Item, SessionView, Step } from "../../contract.ts";
import { compact, count, counted, sum } from "../../format.ts";
import { FOLD_PAINT, type Paint, TYPE_PAINTS } from "../shared/palette.ts";

/** A part of one call's window. An item's tokens are its own estimate, and so the same in every call. */
interface Part {
  key: string;
  name: string;
  paint: Paint;
  tokens: number;
  wholeTokens: number;
  /** What it took of the tokens that the provider counted for this call. */
  counted: number;
  state: string;
  reason: string;
}

export interface HeldItem extends Part {
  is: "item";
  /** Its place among the session's items. */
  index: number;
  item: Item;
  /** Absent while the item is whole. */
  step?: Step;
}

/** `tokens` are those of its index, and `wholeTokens` those of the items in it. */
export interface HeldFold extends Part {
  is: "fold";
  items: HeldItem[];
  /** The item whose stub is the index. */
  bearer: HeldItem;
}

/** What the provider counted beyond the transcript's own blocks. */
export interface Unseen extends Part {
  is: "unseen";
  type: keyof typeof UNSEEN;
  /** The system prompt and the tools are in it. */
  hasPrefix: boolean;
}

export type Held = HeldItem | HeldFold | Unseen;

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

const UNSEEN = { "system-prompt": "System prompt and tool definitions", unrecorded: "Sent, but not recorded" };

function whyWhole(item: Item, call: number, engine: SessionView["engine"]): string {
  if (item.from === call) return "new in this call";
  if (engine !== "active") return IDLE_ENGINE[engine];
  if (item.type === "system-prompt") return "always kept";
  const next = item.steps?.[0];
  return next ? `kept until the sweep at call ${count(next.from + 1)}` : "no sweep has taken it";
}

function itemsAt({ series, items, engine }: SessionView, call: number): HeldItem[] {
  const scale = series[call]?.scale ?? 1;
  return items.flatMap((item, index): HeldItem | [] => {
    if (call < item.from || call >= item.until) return [];
    const step = item.steps?.findLast(({ from }) => from <= call);
    const { tokens } = step ?? item;
    return {
      is: "item",
      key: String(index),
      name: item.label || item.kind,
      paint: TYPE_PAINTS[item.type],
      index,
      item,
      step,
      tokens,
      wholeTokens: item.tokens,
      counted: tokens * scale,
      state: step ? STATES[step.state] : "Whole",
      reason: step ? (REASONS[step.reason] ?? step.reason) : whyWhole(item, call, engine),
    };
  });
}

function unseenBeside(items: readonly HeldItem[], { series, prefix }: SessionView, call: number): Unseen[] {
  const isPartlyShown = prefix.some(({ kind, inHistory }) => kind === "system" && inHistory);
  const names = isPartlyShown ? { ...UNSEEN, "system-prompt": "Tool definitions and other instructions" } : UNSEEN;
  const blocks = (["system-prompt", "unrecorded"] as const).flatMap((type): Omit<Unseen, "hasPrefix"> | [] => {
    const shown = sum(items.map((held) => (held.item.type === type ? held.counted : 0)));
    const tokens = (series[call]?.byType[type] ?? 0) - shown;
    // The parts of `byType` are rounded.
    if (tokens < 1) return [];
    const sizes = { tokens, wholeTokens: tokens, counted: tokens };
    const words = { name: names[type], state: "Whole", reason: "the host sends it" };
    return { is: "unseen", key: type, type, paint: TYPE_PAINTS[type], ...sizes, ...words };
  });
  // Where the ledger cannot tell the system prompt from earlier history, both are unrecorded.
  return blocks.map((block, place) => ({ ...block, hasPrefix: place === 0 }));
}

const isFolded = ({ step }: HeldItem): boolean => step?.state === "folded";

/** A window has at most one fold, since each takes in the one before it. */
function foldOf(folded: readonly HeldItem[], bearer: HeldItem): HeldFold {
  const steps = bearer.step?.foldedSteps;
  return {
    is: "fold",
    key: "fold",
    name: steps ? `Fold of ${counted(steps, "step")}` : "Fold",
    paint: FOLD_PAINT,
    bearer,
    items: folded.map((held) => ({ ...held, tokens: 0, counted: 0 })),
    tokens: bearer.tokens,
    wholeTokens: sum(folded.map((held) => held.wholeTokens)),
    counted: bearer.counted,
    state: "Index",
    reason: `it stands for ${counted(folded.length, "item")}`,
  };
}

/** All that was in the window of one call, in the order sent. Folded items are inside their fold. */
export function windowAt(view: SessionView, call: number): Held[] {
  const items = itemsAt(view, call);
  const folded = items.filter(isFolded);
  const bearer = folded.find((held) => held.tokens > 0);
  const sent = items.flatMap((held): Held | [] => {
    if (held === bearer) return foldOf(folded, bearer);
    return bearer && isFolded(held) ? [] : held;
  });
  return [...unseenBeside(items, view, call), ...sent];
}

export const isEvicted = (held: Held): boolean => held.is === "fold" || (held.is === "item" && held.step !== undefined);

/** Every panel words a size this way. An item weighs nothing only if it is empty, or thinking that the provider hid. */
export const sizeOf = (tokens: number): string => (tokens > 0 ? compact(tokens) : "no text");

export const sizeInWords = (tokens: number): string =>
  tokens > 0 ? `about ${compact(tokens)} tokens` : "no text in the transcript";
