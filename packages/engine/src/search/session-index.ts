/**
 * Says which stretches of a session's originals may hold a query's terms. It keeps a Bloom filter for each stretch and
 * no text, so it is a fraction of their size, and an item is added without touching the others.
 */
import { createYielder, type ItemInfo, isUntrusted } from "@contextclaw/core";
import { decodings, type Layers, layersOf } from "../recall/readings.ts";
import { BloomFilter } from "./bloom-filter.ts";
import { keysOf } from "./keys.ts";
import { type Span, spansOf } from "./spans.ts";
import { byRarity, type Term, termsIn, weightOf } from "./terms.ts";
import { plainForm } from "./words.ts";

const CHUNK_CHARS = 8000;
/** About what the objects of a chunk, or of an entry, take on the heap. */
const OVERHEAD_BYTES = 300;
/** By then a filter claims nearly every key, and is smaller than its overhead. */
const MAX_HALVINGS = 4;
/** How much a term counts in an item's label, beside one in its text. */
export const LABEL_SHARE = 0.5;

export interface Chunk extends Span {
  layer: keyof Layers;
  filter: BloomFilter;
}

export interface Entry {
  id: string;
  label: string;
  plainLabel: string;
  isUntrusted: boolean;
  chunks: Chunk[];
  /** How often its filters were halved. */
  halvings: number;
}

export interface Candidate {
  entry: Entry;
  labelWeight: number;
  /** Those that may hold a term, with the terms. The most promising is first. */
  chunks: { chunk: Chunk; terms: Term[]; weight: number }[];
  /** The most that its label and one of its chunks can turn out to hold. */
  promise: number;
}

const bytesOf = ({ chunks }: Entry): number =>
  chunks.reduce((sum, { filter }) => sum + filter.size + OVERHEAD_BYTES, OVERHEAD_BYTES);

export class SessionIndex {
  readonly #entries = new Map<string, Entry>();
  readonly #maxBytes: number;
  #bytes = 0;
  #halvings = 0;
  #updated: Promise<unknown> = Promise.resolve();

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Reads only the items that are new to it. Updates take turns, so two searches at once do not both read them. */
  update(list: () => Promise<ItemInfo[]>, read: (id: string) => Promise<string | undefined>): Promise<void> {
    const run = async () => {
      const items = new Map((await list()).map((item) => [item.id, item]));
      for (const entry of this.#entries.values()) {
        if (entry.label === items.get(entry.id)?.label) continue;
        this.#entries.delete(entry.id);
        this.#bytes -= bytesOf(entry);
      }
      const yieldIfBusy = createYielder();
      for (const item of items.values()) {
        const original = this.#entries.has(item.id) ? undefined : await read(item.id);
        if (original !== undefined) await this.#add(item, original, yieldIfBusy);
      }
    };
    const updated = this.#updated.then(run, run);
    this.#updated = updated;
    return updated;
  }

  /** The items that may match, the most promising first. */
  async candidates(asked: Term[]): Promise<Candidate[]> {
    const yieldIfBusy = createYielder();
    const having = new Map(asked.map((term) => [term, 0]));
    const found = [];
    let all = 0;
    for (const entry of this.#entries.values()) {
      const inLabel = termsIn(entry.plainLabel, asked);
      const chunks = entry.chunks
        .map((chunk) => ({ chunk, terms: asked.filter(({ keys }) => keys.every((key) => chunk.filter.has(key))) }))
        .filter(({ terms }) => terms.length > 0);
      for (const term of [...inLabel, ...chunks.flatMap(({ terms }) => terms)])
        having.set(term, (having.get(term) ?? 0) + 1);
      all += entry.chunks.length + 1;
      if (inLabel.length + chunks.length > 0) found.push({ entry, inLabel, chunks });
      await yieldIfBusy();
    }
    const weighted = new Map(asked.map((term) => [term, byRarity(term, having.get(term) ?? 0, all)]));
    const weigh = (terms: Term[]) => terms.map((term) => weighted.get(term) ?? term);
    const candidates = found.map(({ entry, inLabel, chunks: unweighted }): Candidate => {
      const chunks = unweighted
        .map(({ chunk, terms: held }) => {
          const terms = weigh(held);
          return { chunk, terms, weight: weightOf(terms) };
        })
        .sort((a, b) => b.weight - a.weight);
      const labelWeight = weightOf(weigh(inLabel));
      return { entry, labelWeight, chunks, promise: labelWeight * LABEL_SHARE + (chunks[0]?.weight ?? 0) };
    });
    return candidates.sort((a, b) => b.promise - a.promise || (a.entry.id < b.entry.id ? -1 : 1));
  }

  async #add({ id, label }: ItemInfo, original: string, yieldIfBusy: () => unknown): Promise<void> {
    const layers = layersOf(original);
    const chunks: Chunk[] = [];
    for (const layer of ["text", "wrapper"] as const) {
      for (const { start, end } of spansOf(layers[layer], CHUNK_CHARS)) {
        const text = layers[layer].slice(start, end);
        chunks.push({ start, end, layer, filter: new BloomFilter(keysOf([text, ...decodings(text).slice(-1)])) });
        await yieldIfBusy();
      }
    }
    const plainLabel = [label, ...decodings(label)].map(plainForm).join("");
    const entry = { id, label, plainLabel, isUntrusted: isUntrusted(original), chunks, halvings: 0 };
    this.#entries.set(id, entry);
    this.#bytes += bytesOf(entry);
    this.#shrink();
  }

  /** Past its limit the index gets less exact, not larger. Every item stays in it, and a search reads more to check. */
  #shrink(): void {
    if (this.#bytes <= this.#maxBytes) return;
    for (; this.#halvings <= MAX_HALVINGS; this.#halvings += 1) {
      for (const entry of this.#entries.values()) {
        // With room to spare, so that the next item does not start this again.
        if (this.#bytes <= this.#maxBytes * 0.9) return;
        this.#bytes -= bytesOf(entry);
        for (; entry.halvings < this.#halvings; entry.halvings += 1)
          for (const { filter } of entry.chunks) filter.halve();
        this.#bytes += bytesOf(entry);
      }
    }
    this.#halvings = MAX_HALVINGS;
  }
}
