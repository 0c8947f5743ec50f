import {
  type History,
  type Item,
  type JournalState,
  type Message,
  readHistory,
  type Scan,
  scanAll,
} from "@contextclaw/core";

/** A tool result that another agent could use. */
export interface Result {
  part: Item;
  cold: boolean;
  /** The agent itself wrote to the file afterwards. */
  edited: boolean;
}

export const historyOf = async (messages: readonly Message[], earlier: readonly Scan[]): Promise<History> =>
  readHistory(messages, await scanAll(messages, earlier));

/** An image has no path of its own, but the read that returned it has. */
export const fileOf = ({ what, call }: Item): string | undefined =>
  what.failed ? undefined : (what.path ?? (call?.kind === "read" ? call.path : undefined));

/** Oldest first. Of equal results for one file, the newest stands for all, and is cold only if all are. */
export function resultsOf({ items }: History, decided: JournalState): Result[] {
  const results = new Map<string, Result>();
  const written = new Set<string | undefined>();
  for (const part of items.toReversed()) {
    const { slot, call, key = "", what } = part;
    if (part.role !== "toolResult" || slot.kind === "fixed" || !call || call.kind === "recall") continue;
    if ((call.kind === "edit" || call.kind === "write") && call.path && !what.failed) written.add(call.path);
    const cold = slot.isStub || decided.decisions.has(key);
    const name = `${slot.id} ${fileOf(part)}`;
    const newer = results.get(name);
    if (newer) newer.cold &&= cold;
    else results.set(name, { part, cold, edited: written.has(fileOf(part)) });
  }
  return [...results.values()].reverse();
}
