/** Which results something later has made useless. That is said only of the same thing in the same place. */
import { failuresReported, hidesOutcome } from "../digest/digest-item.ts";
import type { Item } from "../history/item.ts";
import type { DueReason } from "../journal.ts";
import { ends } from "../text.ts";
import { INSTRUCTION_FILE } from "../tools/conventions.ts";
import { type CallInfo, isReplacedText, partsOf } from "../tools/describe-call.ts";
import { attemptOf, commandsOf, filesShown, placeOf } from "../tools/files.ts";
import { READ } from "../tools/host-text.ts";

export interface Obsolescence {
  /** With the count of model calls since which each is. */
  obsolete: Map<Item, { reason: DueReason; since: number }>;
  /** Instructions that a later result has brought again, so that this copy is no longer the one in force. */
  reloaded: Set<Item>;
}

const NOTICE_CHARS = 1200;

/** A much shorter read is a notice, such as "unchanged since you last read it", which needs the earlier read in view. */
const isFullCopy = (later: Item, earlier: Item): boolean =>
  later.call?.kind === "write" || later.slot.tokens * 2 > earlier.slot.tokens;

const known = new WeakMap<Item["slot"], boolean>();

function isCutShort({ slot }: Item): boolean {
  const edges = () => ends(slot.text, NOTICE_CHARS);
  const isCut = known.get(slot) ?? (READ.continuation.test(edges()) || READ.cutShort.test(slot.text));
  known.set(slot, isCut);
  return isCut;
}

const changesFolder = (call: CallInfo): boolean =>
  call.keepsFolder === true && /\b(?:cd|pushd|popd)\b/.test(call.command ?? "");

/** The results that follow the one in hand, the nearest of each kind. */
class Later {
  readonly copies = new Map<string, Item>();
  readonly #wholeFiles = new Map<string, Item>();
  readonly #attempts = new Map<string, Item>();
  /** How often a shell that keeps its folder has changed it. A relative name means something else each time. */
  #moves = 0;

  #here(call: CallInfo, key: string, isAbsolute: boolean): string {
    return call.keepsFolder && !isAbsolute && this.#moves > 0 ? `${this.#moves}\n${key}` : key;
  }

  #place = (call: CallInfo, place: string): string => this.#here(call, place, /(?:^|\n)[/~]/.test(place));

  /** A command that opens with its own `cd` is taken to mean the same each time. */
  #attempt = (call: CallInfo): string => this.#here(call, attemptOf(call), commandsOf(call)?.[0]?.argv[0] === "cd");

  wholeFile(item: Item, call: CallInfo, place: string): Item | undefined {
    const later = this.#wholeFiles.get(this.#place(call, place));
    return later && later.message !== item.message && !isCutShort(later) ? later : undefined;
  }

  /** The next time that the same call ran to its end without failing. */
  success(item: Item, call: CallInfo): Item | undefined {
    const later = this.#attempts.get(this.#attempt(call));
    return later?.message === item.message ? undefined : later;
  }

  add(item: Item, call: CallInfo): void {
    const { slot, what } = item;
    this.copies.set(slot.id, item);
    if (!what.failed && !slot.isStub) {
      if (!what.unfinished && (call.command || call.script || what.holds))
        this.#attempts.set(this.#attempt(call), item);
      const shown =
        what.wholeFile || what.holds === "instructions" ? filesShown(call).filter(({ isWhole }) => isWhole) : [];
      for (const { place } of shown) this.#wholeFiles.set(this.#place(call, place), item);
      if (call.kind === "write" && call.path && call.script?.isVerbatim !== false)
        this.#wholeFiles.set(placeOf(call, call.path), item);
    }
    if (changesFolder(call)) this.#moves += 1;
  }
}

/** The last of the results that between them show anew every file that this one shows. */
function replacementOf(item: Item, call: CallInfo, later: Later): Item | undefined {
  const shown = item.what.path === undefined ? [] : filesShown(call);
  // `cat a.ts; make | tail` is classed by its file, but shows more.
  if (partsOf(call).some((part) => commandsOf(part)?.length !== 0 && item.what.mayReportFailure)) return undefined;
  const all = shown.map(({ place }) => later.wholeFile(item, call, place));
  if (all.length === 0 || !all.every((each) => each !== undefined)) return undefined;
  const last = all.reduce((a, b) => (b.message > a.message ? b : a));
  return shown.length > 1 || isFullCopy(last, item) ? last : undefined;
}

function isReloaded(item: Item, call: CallInfo, later: Later): boolean {
  const again = item.what.unfinished ? undefined : later.success(item, call);
  if (later.copies.has(item.slot.id) || (again && call.kind !== "read" && isFullCopy(again, item))) return true;
  const files = filesShown(call).filter(({ path }) => INSTRUCTION_FILE.test(path));
  const isReadAgain = ({ place }: { place: string }) => {
    const copy = later.wholeFile(item, call, place);
    return copy?.what.holds === "instructions" && (item.what.path === undefined || isFullCopy(copy, item));
  };
  return files.length > 0 && files.every(isReadAgain) && !partsOf(call).some(({ holds }) => holds);
}

export function findObsolete(items: readonly Item[]): Obsolescence {
  const found: Obsolescence = { obsolete: new Map(), reloaded: new Set() };
  const later = new Later();
  const mark = (item: Item, reason: DueReason, by: Item) => found.obsolete.set(item, { reason, since: by.calls });
  for (let index = items.length - 1; index >= 0; index -= 1) {
    const item = items[index] as Item;
    const { slot, what, call } = item;
    if (slot.path && call && isReplacedText(call, slot.path.at(-1))) mark(item, "superseded", item);
    if (item.role !== "toolResult" || slot.kind === "fixed" || !call) continue;
    const copy = later.copies.get(slot.id);
    const replacement = replacementOf(item, call, later);
    const pass = what.failed ? later.success(item, call) : undefined;
    if (copy) mark(item, "duplicate", copy);
    else if (replacement) mark(item, "superseded", replacement);
    else if (pass && !hidesOutcome(pass) && failuresReported(pass).length === 0) mark(item, "resolved", pass);
    if (what.holds === "instructions" && isReloaded(item, call, later)) found.reloaded.add(item);
    later.add(item, call);
  }
  return found;
}
