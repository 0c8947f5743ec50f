import type { ContentType } from "../content-type.ts";
import type { Folding } from "../fold/find-fold.ts";
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import type { JournalState } from "../journal-state.ts";
import { fileName } from "../text.ts";
import { partsOf } from "../tools/describe-call.ts";
import { filesOf, filesShown } from "../tools/files.ts";
import { findObsolete, type Obsolescence } from "./obsolete.ts";

/** What the rest of the history says about each item. Times are counts of model calls. */
export interface Liveness extends Obsolescence {
  /** Items that the model fetched although it had had them before, each with the file that it shows. */
  refetched: Map<Item, string | undefined>;
  /** By file name: when a call last named it, when one last changed it, and its newest read. */
  touched: Map<string, number>;
  changed: Map<string, number>;
  newestReads: Map<string, Item>;
  /** By path, since many files of instructions share one name: the newest read that showed all of it. */
  instructionReads: Map<string, Item>;
  /** How often the model had to fetch back each type. */
  refetchesByType: Map<ContentType, number>;
  /** The newest call of each tool. */
  newestCalls: Map<string, Item["call"]>;
}

export function readLiveness(history: History, decided: JournalState, folding: Folding | undefined): Liveness {
  const refetched: Liveness["refetched"] = new Map();
  const touched = new Map<string, number>();
  const changed = new Map<string, number>();
  const newestReads = new Map<string, Item>();
  const instructionReads = new Map<string, Item>();
  const refetchesByType = new Map<ContentType, number>();
  const newestCalls: Liveness["newestCalls"] = new Map();
  /** By id, and for whole files by path too. */
  const cold = new Map<unknown, { type: ContentType; path: string | undefined; since: number }>();
  const foldedReads = new Map(folding?.fold.index?.facts?.read);
  const wasFolded = ({ message, slot, what }: Item) =>
    folding &&
    message >= folding.before &&
    (folding.ids.has(slot.id) || (what.wholeFile && foldedReads.has(what.path ?? "")));

  for (const item of history.items) {
    const { slot, call, what, key } = item;
    if (call && item.role === "assistant" && slot.kind === "fixed") {
      for (const part of partsOf(call)) {
        newestCalls.set(part.tool, call);
        for (const name of filesOf(part).map(fileName)) {
          touched.set(name, item.calls);
          if (part.kind === "edit") changed.set(name, item.calls);
        }
      }
      newestCalls.set(call.tool, call);
    }
    if (item.role === "toolResult" && call) {
      const recalled = call.kind === "recall";
      const sought = recalled ? [call.arguments.id] : [slot.id, what.path];
      const missed = sought.map((name) => cold.get(name)).find((left) => left && left.since < item.calls);
      const path = what.path ?? missed?.path;
      if (path) newestReads.set(fileName(path), item);
      for (const { path, isWhole } of what.holds === "instructions" ? filesShown(call) : [])
        if (isWhole) instructionReads.set(path, item);
      if (recalled || missed || wasFolded(item)) refetched.set(item, path);
      if (missed) refetchesByType.set(missed.type, (refetchesByType.get(missed.type) ?? 0) + 1);
    }
    const decision = key === undefined ? undefined : decided.decisions.get(key);
    if (!decision) continue;
    const left = {
      type: decision.type,
      path: decision.path ?? refetched.get(item),
      since: item.calls + (decision.age ?? 0),
    };
    const wasWanted = decision.reason !== "duplicate" && decision.reason !== "superseded";
    if (!wasWanted) continue;
    for (const name of what.path && what.wholeFile ? [slot.id, what.path] : [slot.id]) {
      if (left.since < (cold.get(name)?.since ?? Infinity)) cold.set(name, left);
    }
  }
  return {
    ...findObsolete(history.items),
    refetched,
    touched,
    changed,
    newestReads,
    instructionReads,
    refetchesByType,
    newestCalls,
  };
}
