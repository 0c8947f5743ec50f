import type { ContentType } from "../content-type.ts";
import { createPlaceFinder, stepsTaken } from "../fold/find-fold.ts";
import type { Decision, Fold, JournalEntry, SweepEntry, SweepReason } from "../journal.ts";
import type { Message } from "../messages.ts";
import { type History, readHistory } from "./history.ts";
import type { Item } from "./item.ts";
import { type Scan, scanMessage } from "./scan.ts";
import type { Step } from "./steps.ts";
import { CLEARED_TOKENS } from "./view.ts";

/** One step of an item's decay. It holds for every request from `at` on. */
export interface EvictionStep {
  at: number;
  state: Decision["state"] | "dropped" | "folded";
  reason: Decision["reason"] | "thinking";
  sweepReason: SweepReason;
  stub: string;
  tokens: number;
  /** Decided under `observe`, and never sent. */
  observed: boolean;
  /** Of a folded item: the fold's pointer. Its `stub` is the index, and one item of each fold bears the index's `tokens`. */
  fold?: string;
}

export interface HistoryItem {
  message: number;
  block: number;
  /** A tool call gives one "call", and one "argument" for each bulky string in it. */
  kind: "text" | "image" | "thinking" | "call" | "argument" | "other";
  type: ContentType;
  tool?: string;
  label: string;
  path?: string;
  /** Its pointer, and its text. Both are empty for a "call" and for "other". */
  id: string;
  text: string;
  tokens: number;
  steps: EvictionStep[];
}

/** What a journal says of items, by their keys, and its sweeps that made a fold. */
export interface Evictions {
  byKey: ReadonlyMap<string, EvictionStep[]>;
  folds: SweepEntry[];
}

export function evictionsIn(journal: readonly JournalEntry[]): Evictions {
  const steps = new Map<string, EvictionStep[]>();
  const add = (key: string, step: EvictionStep) => steps.set(key, [...(steps.get(key) ?? []), step]);
  for (const entry of journal) {
    if (entry.kind === "release") for (const key of entry.keys) steps.delete(key);
    if (entry.kind !== "sweep") continue;
    const sweep = { at: entry.at, sweepReason: entry.reason, observed: entry.observed === true };
    for (const { key, state, reason, text, tokens } of entry.decisions)
      add(key, { ...sweep, state, reason, stub: text, tokens });
    const textless = { ...sweep, state: "pointer", reason: "aged", stub: "" } as const;
    for (const [key, tokens] of entry.compacted ?? []) add(key, { ...textless, tokens });
    for (const key of entry.clearing?.keys ?? []) add(key, { ...textless, tokens: CLEARED_TOKENS });
    for (const key of entry.droppedThinking)
      add(key, { ...sweep, state: "dropped", reason: "thinking", stub: "", tokens: 0 });
  }
  return {
    byKey: steps,
    folds: journal.filter((entry): entry is SweepEntry => entry.kind === "sweep" && !!entry.fold),
  };
}

/** A transcript has replies that the engine never saw, such as a heartbeat's, and they may stand inside a fold's anchor. */
function replyAfter({ replies, scans, messages }: History, { anchor }: Fold, madeAt: number): number | undefined {
  const isEarlier = (reply: number) => (messages[reply]?.timestamp ?? Number.NaN) <= madeAt;
  return replies.findLast((reply) => isEarlier(reply) && anchor.endsWith(`${scans[reply]?.signature}`));
}

/** Goes through the folds as they were made, and notes when each took which items. */
function foldedItems(history: History, sweeps: SweepEntry[]): Map<Item, EvictionStep[]> {
  const folded = new Map<Item, EvictionStep[]>();
  const placeOf = createPlaceFinder(history);
  const signatures = new Set<number>();
  let [waiting, next, bearer] = [[] as Step[], 0, undefined as Item | undefined];
  for (const { fold, at, reason: sweepReason, observed = false } of sweeps) {
    const before = fold && (history.replies[placeOf(fold) ?? -1] ?? replyAfter(history, fold, at));
    // A later history can read like the one that a fold was made on.
    if (!fold || before === undefined || (history.messages[before]?.timestamp ?? at) > at) continue;
    for (const signature of fold.steps) signatures.add(signature);
    for (; (history.steps[next]?.last ?? before) < before; next += 1) waiting.push(history.steps[next] as Step);
    const taken = stepsTaken(waiting, signatures, fold.kept);
    waiting = waiting.filter((step) => !taken.has(step));
    const step = {
      at,
      state: "folded",
      reason: "aged",
      sweepReason,
      stub: fold.index?.text ?? "",
      observed,
      fold: fold.id,
    } as const;
    const items = [...taken].reverse().flatMap((each) => each.items);
    for (const item of items) folded.set(item, [{ ...step, tokens: 0 }]);
    bearer ??= items.find(({ role }) => role === "toolResult") ?? items[0];
    if (bearer) folded.get(bearer)?.push({ ...step, tokens: fold.tokens });
  }
  return folded;
}

export function labelOf({ slot, call, role, what }: Item): string {
  if (what.isContext) return "context of a turn";
  if (call) return slot.path ? `${slot.path.at(-1)} of ${call.label}` : call.label;
  if (slot.kind === "thinking") return "thinking";
  return role === "assistant" ? "reply" : `${role} message`;
}

/** Every item of a history as the engine sees it, with what a session's journal decided for it. */
export function describeHistory(input: {
  messages: readonly Message[];
  evictions?: Evictions;
  /** The scans of an earlier reading of this history, which spare most of the work. They are brought up to date. */
  scans?: Scan[];
}): HistoryItem[] {
  const { evictions, scans = [] } = input;
  for (const [index, message] of input.messages.entries()) scans[index] = scanMessage(message, scans[index]);
  scans.length = input.messages.length;
  const history = readHistory(input.messages, scans);
  const folded = foldedItems(history, evictions?.folds ?? []);
  return history.items.map((item) => {
    const { slot, call, what, key } = item;
    return {
      message: item.message,
      block: slot.block,
      kind: slot.kind !== "fixed" ? slot.kind : slot.call ? "call" : "other",
      type: what.type,
      tool: call?.tool,
      label: labelOf(item),
      path: what.path ?? call?.path,
      id: slot.kind === "fixed" ? "" : slot.id,
      text: slot.kind === "image" ? "" : slot.text,
      tokens: slot.tokens,
      steps: [...(evictions?.byKey.get(key ?? "") ?? []), ...(folded.get(item) ?? [])],
    };
  });
}
