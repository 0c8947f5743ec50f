import type { CallInfo } from "../classify/describe-call.ts";
import { fileName, filesOf } from "../classify/files-of.ts";
import { namesReplacedText } from "../classify/names-replaced-text.ts";
import type { ContentType } from "../content-type.ts";
import type { Ledger } from "../history/ledger.ts";
import type { History, Part } from "../history/read-history.ts";
import type { DueReason } from "../journal.ts";

/** What the rest of the history says about each item. Times are counts of model calls. */
export interface Liveness {
  /** Items that something later has made useless, and since when. */
  obsolete: Map<Part, { reason: DueReason; since: number }>;
  /** Items that the model fetched although it had had them before, each with the file that it shows. */
  refetched: Map<Part, string | undefined>;
  /** By file name: when a call last named it, when one last changed it, and its newest read. */
  touched: Map<string, number>;
  changed: Map<string, number>;
  newestReads: Map<string, Part>;
  /** How often the model had to fetch back each type. */
  lessons: Map<ContentType, number>;
  /** The newest call of each tool. */
  newestCalls: Map<string, Part["call"]>;
}

/** The same command in another folder is another run. */
function runOf({ command = "", arguments: args }: CallInfo): string {
  const folder = args.workdir ?? args.cwd;
  return typeof folder === "string" ? `${folder}\n${command}` : command;
}

function findObsolete({ parts }: History): Liveness["obsolete"] {
  const obsolete: Liveness["obsolete"] = new Map();
  const [copies, replacements, passes] = [new Map<string, Part>(), new Map<string, Part>(), new Map<string, Part>()];
  for (let index = parts.length - 1; index >= 0; index -= 1) {
    const part = parts[index] as Part;
    const { slot, what, call } = part;
    if (slot.path && namesReplacedText(slot.path)) obsolete.set(part, { reason: "superseded", since: part.calls });
    if (part.role !== "toolResult" || slot.kind === "fixed" || !call) continue;
    const copy = copies.get(slot.id);
    const replacement = what.path === undefined ? undefined : replacements.get(what.path);
    const pass = what.failed ? passes.get(runOf(call)) : undefined;
    // A much shorter read is a notice, such as "unchanged since you last read it", that leans on the earlier one.
    const replaced = replacement && (replacement.call?.kind === "write" || replacement.slot.tokens * 2 > slot.tokens);
    if (copy) obsolete.set(part, { reason: "duplicate", since: copy.calls });
    else if (replaced && replacement.message !== part.message)
      obsolete.set(part, { reason: "superseded", since: replacement.calls });
    else if (pass && pass.message !== part.message) obsolete.set(part, { reason: "resolved", since: pass.calls });

    copies.set(slot.id, part);
    if (what.failed || slot.isStub) continue;
    if (call.command && !what.unfinished) passes.set(runOf(call), part);
    if (call.kind === "write" && call.path) replacements.set(call.path, part);
    if (what.path && what.wholeFile) replacements.set(what.path, part);
  }
  return obsolete;
}

export function readLiveness(history: History, ledger: Ledger): Liveness {
  const refetched: Liveness["refetched"] = new Map();
  const touched = new Map<string, number>();
  const changed = new Map<string, number>();
  const newestReads = new Map<string, Part>();
  const lessons = new Map<ContentType, number>();
  const newestCalls: Liveness["newestCalls"] = new Map();
  /** By id, and for whole files by path too. */
  const cold = new Map<unknown, { type: ContentType; path: string | undefined; since: number }>();

  for (const part of history.parts) {
    const { slot, call, what, key } = part;
    if (call && part.role === "assistant" && slot.kind === "fixed") {
      newestCalls.set(call.tool, call);
      for (const name of filesOf(call).map(fileName)) {
        touched.set(name, part.calls);
        if (call.kind === "edit") changed.set(name, part.calls);
      }
    }
    if (part.role === "toolResult" && call) {
      const recalled = call.kind === "recall";
      const sought = recalled ? [call.arguments.id] : [slot.id, what.path];
      const missed = sought.map((name) => cold.get(name)).find((left) => left && left.since < part.calls);
      const path = what.path ?? missed?.path;
      if (path) newestReads.set(fileName(path), part);
      if (recalled || missed) refetched.set(part, path);
      if (missed) lessons.set(missed.type, (lessons.get(missed.type) ?? 0) + 1);
    }
    const decision = key === undefined ? undefined : ledger.decisions.get(key);
    if (!decision) continue;
    const left = {
      type: decision.type,
      path: decision.path ?? refetched.get(part),
      since: part.calls + (decision.age ?? 0),
    };
    const wasWanted = decision.reason !== "duplicate" && decision.reason !== "superseded";
    if (!wasWanted) continue;
    for (const name of what.path && what.wholeFile ? [slot.id, what.path] : [slot.id]) {
      if (left.since < (cold.get(name)?.since ?? Infinity)) cold.set(name, left);
    }
  }
  return { obsolete: findObsolete(history), refetched, touched, changed, newestReads, lessons, newestCalls };
}
