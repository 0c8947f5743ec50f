import type { Share } from "./analysis.ts";

interface Weighed {
  cost: number | null;
  tokens: number;
  carriedTokens?: number;
}

const dearestFirst = (a: Weighed, b: Weighed): number =>
  (b.cost ?? 0) - (a.cost ?? 0) || (b.carriedTokens ?? b.tokens) - (a.carriedTokens ?? a.tokens);

/** Sums by name. */
export class Shares {
  readonly #shares = new Map<string, Share>();

  add(name: string, count: number, tokens: number, cost: number | null): void {
    const share = this.#shares.get(name) ?? { name, count: 0, tokens: 0, cost: null };
    this.#shares.set(name, share);
    share.count += count;
    share.tokens += tokens;
    if (cost !== null) share.cost = (share.cost ?? 0) + cost;
  }

  ranked(): Share[] {
    return [...this.#shares.values()]
      .map((share) => ({ ...share, tokens: Math.round(share.tokens) }))
      .sort(dearestFirst);
  }
}

/** The dearest few of any number. */
export class Dearest<T extends Weighed> {
  readonly #size: number;
  #kept: T[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  add(candidate: T): void {
    this.#kept.push(candidate);
    if (this.#kept.length > 2 * this.#size + 100) this.#kept = this.ranked();
  }

  ranked(): T[] {
    return this.#kept.toSorted(dearestFirst).slice(0, this.#size);
  }
}
