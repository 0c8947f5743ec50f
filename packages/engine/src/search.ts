import {
  clip,
  createYielder,
  type ItemInfo,
  isContextClawError,
  type Line,
  lineBatches,
  type SearchHit,
  startOf,
  unwrapText,
} from "@contextclaw/core";
import type { Store } from "@contextclaw/store";
import { LRUCache } from "lru-cache";
import type MiniSearch from "minisearch";

const CHUNK_CHARS = 60_000;
const EXCERPT_LINES = 3;
const WORD = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|[\p{L}\p{N}_]{1,64}/gu;

interface Index {
  /** A long item is several documents, named `ID#N`. */
  documents: MiniSearch<{ id: string; label: string; text: string }>;
  ids: Set<string>;
  chars: number;
}

/** Identifiers count whole and by their parts, so `parseConfig` is found by "config" too. */
function tokenize(text: string): string[] {
  return (text.match(WORD) ?? []).flatMap((word) => {
    const parts = word.split(/_|(?<=[a-z])(?=[A-Z])/).filter(Boolean);
    return parts.length > 1 ? [word, ...parts] : word;
  });
}

function scoreLine(line: Line, terms: string[]) {
  const lower = line.text.toLowerCase();
  const found = terms.filter((term) => lower.includes(term));
  if (found[0] === undefined) return [];
  return { ...line, from: Math.max(0, lower.indexOf(found[0]) - 80), score: found.join("").length };
}

async function bestLines(text: string, terms: string[]): Promise<string> {
  const yieldIfBusy = createYielder();
  let best: (Line & { from: number; score: number })[] = [];
  for (const batch of lineBatches(unwrapText(text))) {
    const scored = batch.flatMap((line) => scoreLine(line, terms));
    best = [...best, ...scored].sort((a, b) => b.score - a.score).slice(0, EXCERPT_LINES);
    await yieldIfBusy();
  }
  return best
    .sort((a, b) => a.number - b.number)
    .map(
      ({ number, text: line, from }) =>
        `${number}: ${from > 0 ? "…" : ""}${clip(line.slice(from).trim(), 200).toWellFormed()}`,
    )
    .join("\n");
}

/** Full-text search over the items that a session may recall. An index is built on first use, and then extended. */
export class ItemSearch {
  readonly #indexes = new LRUCache<string, Index>({ max: 8, maxSize: 16_000_000 });
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async search(sessionId: string, query: string, limit = 5): Promise<SearchHit[]> {
    const items = new Map((await this.#store.listItems(sessionId)).map((item) => [item.id, item]));
    const { documents } = await this.#indexOf(sessionId, items);
    const hits = new Map<string, SearchHit>();
    for (const { id: document, terms } of documents.search(startOf(query, 1000))) {
      const item = items.get(String(document).split("#")[0] ?? "");
      if (hits.size >= limit) break;
      if (!item || hits.has(item.id)) continue;
      hits.set(item.id, {
        id: item.id,
        label: item.label,
        excerpt: await bestLines(await this.#textOf(sessionId, item.id), terms),
      });
    }
    return [...hits.values()];
  }

  forget(sessionId: string): void {
    this.#indexes.delete(sessionId);
  }

  async #textOf(sessionId: string, id: string): Promise<string> {
    // One damaged original must not end the search for the others.
    const lookup = await this.#store.readItem(sessionId, id).catch((error) => {
      if (!isContextClawError(error) || error.code !== "DAMAGED_ITEM") throw error;
    });
    return lookup?.state === "found" && lookup.item.original.kind === "text" ? lookup.item.original.text : "";
  }

  async #indexOf(sessionId: string, items: Map<string, ItemInfo>): Promise<Index> {
    const { default: MiniSearch } = await import("minisearch");
    const searchOptions = { boost: { label: 2 }, prefix: (term: string) => term.length > 3 };
    const index = this.#indexes.get(sessionId) ?? {
      documents: new MiniSearch({ fields: ["label", "text"], tokenize, searchOptions }),
      ids: new Set(),
      chars: 1,
    };
    // Taken out while it grows, so that a search beside this one never sees it half built.
    this.#indexes.delete(sessionId);
    const yieldIfBusy = createYielder();
    for (const { id, label } of items.values()) {
      if (index.ids.has(id)) continue;
      const text = unwrapText(await this.#textOf(sessionId, id));
      for (let at = 0; at === 0 || at < text.length; at += CHUNK_CHARS) {
        index.documents.add({ id: `${id}#${at}`, label, text: text.slice(at, at + CHUNK_CHARS + 64) });
        await yieldIfBusy();
      }
      index.ids.add(id);
      index.chars += text.length;
    }
    this.#indexes.set(sessionId, index, { size: index.chars });
    return index;
  }
}
