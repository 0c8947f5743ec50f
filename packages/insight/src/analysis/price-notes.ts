import type { BilledCall, Ledger } from "../ledger/ledger.ts";

/** What a reader must know before taking the dollars for an invoice. */
export interface PriceNotes {
  /** Their tokens are in the totals, and their cost in none. */
  unpricedModels: { model: string; calls: number }[];
  /** The agents whose calls a plan paid for. Their dollars are what an API key would have paid. */
  subscriptions: string[];
}

/** For two readings that may share calls, so a model's count is the larger one. */
export function joinNotes(a: Partial<PriceNotes>, b: Partial<PriceNotes>): PriceNotes {
  const unpriced = [...(a.unpricedModels ?? []), ...(b.unpricedModels ?? [])].sort((x, y) => y.calls - x.calls);
  return {
    unpricedModels: unpriced.filter((each) => each === unpriced.find(({ model }) => model === each.model)),
    subscriptions: [...new Set([...(a.subscriptions ?? []), ...(b.subscriptions ?? [])])].sort(),
  };
}

export class PriceNoter {
  readonly #unpriced = new Map<string, number>();
  readonly #subscriptions = new Set<string>();

  add({ subscription, client, agent }: Ledger["session"], calls: readonly BilledCall[]): void {
    if (subscription && calls.length > 0) this.#subscriptions.add(client ?? agent);
    for (const { recorded, cost, model = "unknown" } of calls)
      if (recorded && !cost) this.#unpriced.set(model, (this.#unpriced.get(model) ?? 0) + 1);
  }

  get notes(): PriceNotes {
    return {
      unpricedModels: [...this.#unpriced].map(([model, calls]) => ({ model, calls })).sort((a, b) => b.calls - a.calls),
      subscriptions: [...this.#subscriptions].sort(),
    };
  }
}
