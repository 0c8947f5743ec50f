import type { ByType, LedgerItem } from "./ledger.ts";

/** How one request priced the window. Token figures are estimates, and rates are per estimated token. */
export interface Charge {
  /** The tokens, from the front, that were read from the cache. */
  cached: number;
  readRate: number;
  freshRate: number;
  scale: number;
}

/** What a request adds for each token of one item and of all items before it. */
interface Mark {
  cost: number;
  tokens: number;
  sends: number;
}

interface Slot extends Mark {
  item: LedgerItem;
  size: number;
  end: number;
}

/**
 * The items of a stretch, and their shares of each request's cost. A request marks only two places, the end of its
 * cached part and its own end, and `bookCharges` sums the marks. So the time is linear in the length of the stretch.
 */
export class ContextWindow {
  readonly byType: ByType = {};
  /** Tokens that sweeps have taken out. */
  evicted = 0;
  readonly #slots: Slot[] = [];
  readonly #slotOf = new Map<LedgerItem, Slot>();
  #sent = 0;

  get tokens(): number {
    return this.#slots.at(-1)?.end ?? 0;
  }

  add(item: LedgerItem): void {
    const slot = { item, size: item.tokens, end: this.tokens + item.tokens, cost: 0, tokens: 0, sends: 0 };
    this.#slots.push(slot);
    if (item.steps) this.#slotOf.set(item, slot);
    this.byType[item.type] = (this.byType[item.type] ?? 0) + item.tokens;
  }

  resize(sizes: ReadonlyMap<LedgerItem, number>): void {
    if (sizes.size === 0) return;
    this.bookCharges();
    for (const [item, size] of sizes) {
      const slot = this.#slotOf.get(item);
      if (!slot) continue;
      this.evicted += slot.size - size;
      this.byType[item.type] = (this.byType[item.type] ?? 0) + size - slot.size;
      slot.size = size;
    }
    let end = 0;
    for (const slot of this.#slots) slot.end = end += slot.size;
  }

  charge({ cached, readRate, freshRate, scale }: Charge): void {
    const last = this.#slots.at(-1);
    if (!last) return;
    const discount = freshRate - readRate;
    const cachedOf = ({ size, end }: Slot) => Math.min(size, Math.max(0, cached - (end - size)));
    last.cost += freshRate;
    last.tokens += scale;
    last.sends += 1;
    const edge = this.#firstEndingAfter(cached);
    const [before, split] = [this.#slots[edge - 1], this.#slots[edge]];
    if (before) before.cost -= discount;
    if (split) split.item.cost -= discount * cachedOf(split);
    for (const slot of this.#slots.slice(this.#sent))
      slot.item.firstCost = slot.size * freshRate - discount * cachedOf(slot);
    this.markSent();
  }

  /** Notes that every item so far has been in a request. */
  markSent(): void {
    this.#sent = this.#slots.length;
  }

  /** Writes what has been charged onto the items. */
  bookCharges(): void {
    const sum: Mark = { cost: 0, tokens: 0, sends: 0 };
    for (const slot of this.#slots.toReversed()) {
      sum.cost += slot.cost;
      sum.tokens += slot.tokens;
      sum.sends += slot.sends;
      slot.item.cost += sum.cost * slot.size;
      slot.item.billedTokens += sum.tokens * slot.size;
      slot.item.carriedTokens += sum.sends * slot.size;
      slot.item.sends += sum.sends;
      slot.cost = slot.tokens = slot.sends = 0;
    }
  }

  #firstEndingAfter(position: number): number {
    let [low, high] = [0, this.#slots.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#slots[middle]?.end ?? 0) > position) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
