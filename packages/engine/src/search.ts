import type { SearchHit } from "@contextclaw/core";
import type { Store } from "@contextclaw/store";
import { LRUCache } from "lru-cache";
import { type Examined, examine } from "./search/examine.ts";
import { SessionIndex } from "./search/session-index.ts";
import { termsOf } from "./search/terms.ts";
import { storedItem } from "./share/results.ts";

/** The memory for one session's index, and for all together. */
const SESSION_BYTES = 96 * 2 ** 20;
const TOTAL_BYTES = 2 * SESSION_BYTES;
const MAX_SESSIONS = 256;

/** So many items are read for a query at least, and at most while the index's claims for them prove false. */
const ITEMS = { least: 30, most: 1000 };

/**
 * Full-text search over the items that a session may recall. An index, built on first use and then extended, says
 * which items are worth reading, and their text decides the order.
 */
export class ItemSearch {
  readonly #indexes = new LRUCache<string, SessionIndex>({ max: MAX_SESSIONS, maxSize: TOTAL_BYTES });
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async search(sessionId: string, query: string, limit = 5): Promise<SearchHit[]> {
    const index = await this.#indexOf(sessionId);
    const kept: number[] = [];
    let best: Examined[] = [];
    for (const [at, candidate] of (await index.candidates(termsOf(query))).entries()) {
      const isSettled = at >= ITEMS.least && kept.filter((weight) => weight >= candidate.promise).length >= limit;
      if (isSettled || at >= ITEMS.most + limit) break;
      const original = await this.#textOf(sessionId, candidate.entry.id);
      const examined = original === undefined ? undefined : await examine(candidate, original, query);
      if (!examined) continue;
      kept.push(examined.kept);
      best = [...best, examined].sort((a, b) => b.score - a.score).slice(0, limit);
    }
    return Promise.all(best.map((examined) => examined.toHit()));
  }

  forget(sessionId: string): void {
    this.#indexes.delete(sessionId);
  }

  /** Undefined for an original that is gone or damaged, which must not end the search for the others. */
  async #textOf(sessionId: string, id: string): Promise<string | undefined> {
    const original = (await storedItem(this.#store, sessionId, id))?.original;
    return original?.kind === "image" ? "" : original?.text;
  }

  async #indexOf(sessionId: string): Promise<SessionIndex> {
    const index = this.#indexes.get(sessionId) ?? new SessionIndex(SESSION_BYTES);
    const keep = () => {
      // The cache notes a size only for a new entry.
      this.#indexes.delete(sessionId);
      this.#indexes.set(sessionId, index, { size: Math.min(index.bytes + 1, TOTAL_BYTES) });
    };
    keep();
    await index.update(
      () => this.#store.listItems(sessionId),
      (id) => this.#textOf(sessionId, id),
    );
    // Unless the session was purged meanwhile.
    if (this.#indexes.has(sessionId)) keep();
    return index;
  }
}
