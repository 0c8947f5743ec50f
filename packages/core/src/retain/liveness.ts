import type { ContentType } from "../content-type.ts";
import type { Folding } from "../fold/find-fold.ts";
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import type { DueReason } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import { fileName } from "../text.ts";
import { type CallInfo, filesOf, isReplacedText } from "../tools/describe-call.ts";

/** What the rest of the history says about each item. Times are counts of model calls. */
export interface Liveness {
  /** Items that something later has made useless, and since when. */
  obsolete: Map<Item, { reason: DueReason; since: number }>;
  /** Items that the model fetched although it had had them before, each with the file that it shows. */
  refetched: Map<Item, string | undefined>;
  /** By file name: when a call last named it, when one last changed it, and its newest read. */
  touched: Map<string, number>;
  changed: Map<string, number>;
  newestReads: Map<string, Item>;
  /** By path, since many files of instructions share one name: the newest read that showed all of it. */
  wholeReads: Map<string, Item>;
  /** How often the model had to fetch back each type. */
  refetchesByType: Map<ContentType, number>;
  /** The newest call of each tool. */
  newestCalls: Map<string, Item["call"]>;
}

/** The same command in another folder is another run. */
const runOf = ({ command = "", folder }: CallInfo): string =>
  folder === undefined ? command : `${folder}\n${command}`;

function findObsolete({ items }: History): Liveness["obsolete"] {
  const obsolete: Liveness["obsolete"] = new Map();
  const [copies, replacements, passes] = [new Map<string, Item>(), new Map<string, Item>(), new Map<string, Item>()];
  for (let index = items.length - 1; index >= 0; index -= 1) {
    const item = items[index] as Item;
    const { slot, what, call } = item;
    if (slot.path && call && isReplacedText(call, slot.path.at(-1)))
      obsolete.set(item, { reason: "superseded", since: item.calls });
    if (item.role !== "toolResult" || slot.kind === "fixed" || !call) continue;
    const copy = copies.get(slot.id);
    const replacement = what.path === undefined ? undefined : replacements.get(what.path);
    const pass = what.failed ? passes.get(runOf(call)) : undefined;
    // A much shorter read is a notice, such as "unchanged since you last read it", which only makes sense while the
    // earlier read is in view.
    const replaced = replacement && (replacement.call?.kind === "write" || replacement.slot.tokens * 2 > slot.tokens);
    if (copy) obsolete.set(item, { reason: "duplicate", since: copy.calls });
    else if (replaced && replacement.message !== item.message)
      obsolete.set(item, { reason: "superseded", since: replacement.calls });
    else if (pass && pass.message !== item.message) obsolete.set(item, { reason: "resolved", since: pass.calls });

    copies.set(slot.id, item);
    if (what.failed || slot.isStub) continue;
    if (call.command && !what.unfinished) passes.set(runOf(call), item);
    if (call.kind === "write" && call.path) replacements.set(call.path, item);
    if (what.path && what.wholeFile) replacements.set(what.path, item);
  }
  return obsolete;
}

export function readLiveness(history: History, decided: JournalState, folding: Folding | undefined): Liveness {
  const refetched: Liveness["refetched"] = new Map();
  const touched = new Map<string, number>();
  const changed = new Map<string, number>();
  const newestReads = new Map<string, Item>();
  const wholeReads = new Map<string, Item>();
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
      newestCalls.set(call.tool, call);
      for (const name of filesOf(call).map(fileName)) {
        touched.set(name, item.calls);
        if (call.kind === "edit") changed.set(name, item.calls);
      }
    }
    if (item.role === "toolResult" && call) {
      const recalled = call.kind === "recall";
      const sought = recalled ? [call.arguments.id] : [slot.id, what.path];
      const missed = sought.map((name) => cold.get(name)).find((left) => left && left.since < item.calls);
      const path = what.path ?? missed?.path;
      if (path) newestReads.set(fileName(path), item);
      if (what.path && what.wholeFile && !what.failed) wholeReads.set(what.path, item);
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
  const obsolete = findObsolete(history);
  return { obsolete, refetched, touched, changed, newestReads, wholeReads, refetchesByType, newestCalls };
}
