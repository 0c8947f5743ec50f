import type { Ledger } from "../history/ledger.ts";
import { type History, type Part, readHistory } from "../history/read-history.ts";
import { scanAll } from "../history/scan-all.ts";
import type { Scan } from "../history/scan-message.ts";
import type { Message } from "../messages.ts";

/** A tool result that another agent could use. */
export interface Result {
  part: Part;
  cold: boolean;
  /** The agent itself wrote to the file afterwards. */
  edited: boolean;
}

export const historyOf = async (messages: readonly Message[], earlier: readonly Scan[]): Promise<History> =>
  readHistory(messages, await scanAll(messages, earlier));

/** An image has no path of its own, but the read that returned it has. */
export const fileOf = ({ what, call }: Part): string | undefined =>
  what.failed ? undefined : (what.path ?? (call?.kind === "read" ? call.path : undefined));

/** Oldest first. Of equal results for one file, the newest stands for all, and is cold only if all are. */
export function resultsOf({ parts }: History, ledger: Ledger): Result[] {
  const results = new Map<string, Result>();
  const written = new Set<string | undefined>();
  for (const part of parts.toReversed()) {
    const { slot, call, key = "", what } = part;
    if (part.role !== "toolResult" || slot.kind === "fixed" || !call || call.kind === "recall") continue;
    if ((call.kind === "edit" || call.kind === "write") && call.path && !what.failed) written.add(call.path);
    const cold = slot.isStub || ledger.decisions.has(key);
    const name = `${slot.id} ${fileOf(part)}`;
    const newer = results.get(name);
    if (newer) newer.cold &&= cold;
    else results.set(name, { part, cold, edited: written.has(fileOf(part)) });
  }
  return [...results.values()].reverse();
}
