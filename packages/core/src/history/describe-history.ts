import type { ContentType } from "../content-type.ts";
import type { Decision, JournalEntry, SweepReason } from "../journal.ts";
import type { Message } from "../messages.ts";
import { type Item, readHistory } from "./history.ts";
import { type Scan, scanMessage } from "./scan.ts";

/** One step of an item's decay. It holds for every request from `at` on. */
export interface EvictionStep {
  at: number;
  state: Decision["state"] | "dropped";
  reason: Decision["reason"] | "thinking";
  sweepReason: SweepReason;
  stub: string;
  tokens: number;
  /** Decided under `observe`, and never sent. */
  observed: boolean;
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

export type Steps = ReadonlyMap<string, EvictionStep[]>;

export function stepsByKey(journal: readonly JournalEntry[]): Steps {
  const steps = new Map<string, EvictionStep[]>();
  const add = (key: string, step: EvictionStep) => steps.set(key, [...(steps.get(key) ?? []), step]);
  for (const entry of journal) {
    if (entry.kind === "release") for (const key of entry.keys) steps.delete(key);
    if (entry.kind !== "sweep") continue;
    const sweep = { at: entry.at, sweepReason: entry.reason, observed: entry.observed === true };
    for (const { key, state, reason, text, tokens } of entry.decisions)
      add(key, { ...sweep, state, reason, stub: text, tokens });
    for (const key of entry.droppedThinking)
      add(key, { ...sweep, state: "dropped", reason: "thinking", stub: "", tokens: 0 });
  }
  return steps;
}

export function labelOf({ slot, call, role }: Item): string {
  if (call) return slot.path ? `${slot.path.at(-1)} of ${call.label}` : call.label;
  if (slot.kind === "thinking") return "thinking";
  return role === "assistant" ? "reply" : `${role} message`;
}

/** Every item of a history as the engine sees it, with what a session's journal decided for it. */
export function describeHistory(input: {
  messages: readonly Message[];
  /** From `stepsByKey`. */
  steps?: Steps;
  /** The scans of an earlier reading of this history, which spare most of the work. They are brought up to date. */
  scans?: Scan[];
}): HistoryItem[] {
  const { steps, scans = [] } = input;
  for (const [index, message] of input.messages.entries()) scans[index] = scanMessage(message, scans[index]);
  scans.length = input.messages.length;
  return readHistory(input.messages, scans).items.map((item) => {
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
      steps: (key && steps?.get(key)) || [],
    };
  });
}
