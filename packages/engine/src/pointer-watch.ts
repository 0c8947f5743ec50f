import {
  type History,
  type JournalEntry,
  type JournalState,
  type PlanRequest,
  plural,
  pointersOf,
  quote,
} from "@contextclaw/core";
import type { Store } from "@contextclaw/store";
import { type Marker, markersIn } from "./markers.ts";

/** The session's record of the pointers that need no further warning. It is part of the store's format. */
const ACCOUNTED_FOR = "dead-pointers";
/** With this bound the record stays below the store's limit. */
const MOST_ACCOUNTED_FOR = 50_000;

const listOf = (record: unknown): string[] => (Array.isArray(record) ? record : []);

/**
 * Notices that a session's pointers have lost their originals. A journal is written together with its originals, and is
 * told when one goes. So the store is asked only about a pointer that the journal does not know, and only once.
 */
export class PointerWatch {
  readonly #sessionId: string;
  readonly #store: Store;
  /** The journal names them, the store was asked about them, or they are only quoted. */
  #settled = new Set<string>();
  /** What this process saved or the journal names: all that the store should have. */
  #expected = new Set<string>();
  /** What was expected of a journal that has since been replaced. */
  #inDoubt = new Set<string>();
  /** The signature of the last request's last message, if the journal is still the same. */
  #lastSeen: string | undefined;

  constructor(sessionId: string, store: Store) {
    this.#sessionId = sessionId;
    this.#store = store;
  }

  /** `decided` has taken the entry in already. */
  noteEntry(entry: JournalEntry, { collected }: JournalState): void {
    if (entry.kind === "collect") {
      for (const id of entry.ids) this.#settled.delete(id);
      return;
    }
    for (const id of entry.kind === "restore" ? entry.ids : pointersOf(entry)) {
      this.#expected.add(id);
      if (!collected.has(id)) this.#settled.add(id);
    }
  }

  noteSaved(id: string): void {
    this.#expected.add(id);
  }

  /** The session was purged, or the store was repaired, emptied or swapped. */
  noteNewJournal(): void {
    for (const id of this.#expected) this.#inDoubt.add(id);
    this.#expected = new Set();
    this.#settled = new Set();
    this.#lastSeen = undefined;
  }

  /** Resolves to a warning if something was lost that no earlier one has told of. */
  async check({ history, carried }: PlanRequest, decided: JournalState): Promise<string | undefined> {
    const markers = markersIn(history).filter(({ id }) => !this.#settled.has(id));
    const isQuoted = this.#quoteTest(history);
    const [quoted, real] = [markers.filter(isQuoted), markers.filter((marker) => !isQuoted(marker))];
    const folded = collectedBehind(carried?.fold.id, decided).filter((id) => !this.#settled.has(id));
    const shown = new Set([...real.map(({ id }) => id), ...folded]);
    const warning =
      markers.length + shown.size + this.#inDoubt.size > 0 ? await this.#ask(shown, real, quoted) : undefined;
    for (const id of [...shown, ...quoted.map(({ id }) => id)]) this.#settled.add(id);
    this.#inDoubt.clear();
    this.#lastSeen = history.scans.at(-1)?.signature;
    return warning;
  }

  /** The engine cannot have marked a text that it has not seen yet. So a marker that such a text has is a quotation. */
  #quoteTest({ scans, replies }: History): (marker: Marker) => boolean {
    const seen = this.#lastSeen ? scans.findLastIndex(({ signature }) => signature === this.#lastSeen) : -1;
    const lastReply = replies.at(-1) ?? -1;
    return ({ id, message, isOnlyCopy }) => {
      if (this.#expected.has(id) || this.#inDoubt.has(id)) return false;
      // Of a history that is new to this process, only this is known: nothing is evicted before a reply has followed it.
      return (seen >= 0 && message > seen) || (!isOnlyCopy && message >= lastReply);
    };
  }

  async #ask(shown: Set<string>, markers: Marker[], quoted: Marker[]): Promise<string | undefined> {
    const [store, sessionId] = [this.#store, this.#sessionId];
    const asked = new Set([...shown, ...this.#inDoubt, ...quoted.map(({ id }) => id)]);
    const { deleted, unknown } = await store.findMissing(sessionId, [...asked]);
    // A purge that leaves no pointer in the history has done what was asked, and is no news.
    const missing = [...deleted.filter((id) => shown.has(id)), ...unknown];
    if (missing.length === 0) return undefined;
    const accounted = new Set(listOf(await store.readRecord(sessionId, ACCOUNTED_FOR)));
    const news = missing.filter((id) => !accounted.has(id));
    if (news.length === 0) return undefined;

    const dead = new Set(news.filter((id) => shown.has(id) || this.#inDoubt.has(id)));
    // Where these fail, the warning only comes again after a restart.
    await Promise.allSettled([
      store.markLost(sessionId, [...dead]),
      store.updateRecord(sessionId, ACCOUNTED_FOR, (held) => [...listOf(held), ...news].slice(-MOST_ACCOUNTED_FOR)),
    ]);
    if (dead.size === 0) return undefined;
    return describeLoss({
      where: `The store at ${store.location}`,
      what: `${plural(dead.size, "original")} of the session ${quote(sessionId)}`,
      isUnexplained: unknown.some((id) => dead.has(id)),
      inHistory: [...dead].filter((id) => shown.has(id)).length,
      onlyCopies: new Set(markers.flatMap(({ id, isOnlyCopy }) => (isOnlyCopy && dead.has(id) ? id : []))).size,
    });
  }
}

/** Of a fold that came with the history, so that its steps are nowhere else: the originals that the store has let go. */
function collectedBehind(foldId: string | undefined, { folds, collected }: JournalState): string[] {
  const ids: string[] = [];
  if (collected.size === 0) return ids;
  for (let each = folds.get(foldId ?? ""); each; each = folds.get(each.fold.parent ?? ""))
    for (const id of each.fold.ids) if (collected.has(id)) ids.push(id);
  return ids;
}

interface Loss {
  where: string;
  what: string;
  /** The store has no note that it deleted them. */
  isUnexplained: boolean;
  inHistory: number;
  onlyCopies: number;
}

function describeLoss({ where, what, isUnexplained, inHistory, onlyCopies }: Loss): string {
  const cause = isUnexplained
    ? `${where} has lost ${what}: it was deleted, emptied or replaced, or is not the store that the session began with.`
    : `${where} no longer has ${what}, after a purge or an expiry.`;
  if (inHistory === 0) return `${cause} What the history still holds will be stored again.`;
  const compressed = onlyCopies > 0 ? `, ${onlyCopies} of them to the only copy of a command's full output` : "";
  return `${cause} The history has ${plural(inHistory, "pointer")} that cannot be recalled${compressed}. The model must read or run those again.`;
}
