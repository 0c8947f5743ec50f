import { randomBytes } from "node:crypto";
import type { ToolCall, Usage } from "@contextclaw/core";
import { PROXY_SESSION } from "@contextclaw/store";
import type { Fingerprint, ReplyKeys } from "./fingerprint.ts";

/** One request and its reply. */
export interface Exchange {
  id: string;
  sessionId: string;
  /** The exchange that produced the newest known reply in this one's history. */
  parent?: string;
  trunk: string;
  /** The names that a later request finds it by. None if it was refused. */
  keys: string[];
  /** When the request arrived, and when the engine was done with it. */
  at: number;
  decidedAt: number;
  /** The engine changed what earlier requests had sent. */
  swept?: boolean;
  usage?: Usage;
  model?: string;
  /** The reply's recall calls, which a request that names the reply by its id answers and does not repeat. */
  recalls?: ToolCall[];
  /** The transcript has its reply. */
  recorded?: boolean;
  /** The transcript's id of the message before that reply. */
  repliedTo?: string | null;
}

export interface Placement {
  exchange: Exchange;
  parent?: Exchange;
  /** For a history that was made elsewhere: the same request, sent before. */
  repeats?: Exchange;
  /** The index of the first message that follows the parent's reply. */
  newFrom: number;
}

export const KEPT_EXCHANGES = 50_000;

/**
 * Tells conversations apart by descent: a request goes on from the exchange that produced its newest reply. So two
 * that open with the same words differ from their first replies on, and two that part ways become two sessions.
 */
export class Lineage {
  #exchanges: Exchange[] = [];
  readonly #byKey = new Map<string, Exchange[]>();
  readonly #latest = new Map<string, Exchange>();
  /** The requests that brought a history with replies from elsewhere, by that history. */
  readonly #brought = new Map<string, Exchange>();
  readonly #sweptAt = new Map<string, number>();

  constructor(earlier: Exchange[] = []) {
    for (const exchange of earlier) this.#add(exchange);
  }

  /** `link` is the key of the reply that a request names in place of its history. */
  place({ replies, trunk, ends }: Fingerprint, at: number, link?: string): Placement {
    const { parent, newFrom } = this.#parentOf(replies, trunk, link);
    const brought = !parent && !link && replies.length > 0 ? ends[0] : undefined;
    const earlier = this.#brought.get(brought ?? "");
    const repeats = earlier && this.isLatest(earlier) ? earlier : undefined;
    const continued = parent && this.#mayContinue(parent, trunk) ? parent : repeats;
    const exchange: Exchange = {
      id: randomBytes(6).toString("hex"),
      sessionId: continued?.sessionId ?? PROXY_SESSION + randomBytes(6).toString("hex"),
      parent: parent?.id,
      trunk,
      keys: link ? [] : ends.slice(0, 1),
      at,
      decidedAt: at,
    };
    this.#add(exchange);
    if (brought) this.#brought.set(brought, exchange);
    if (this.#exchanges.length > 2 * KEPT_EXCHANGES) this.#forgetOldest();
    return { exchange, parent, repeats, newFrom };
  }

  /** The exchange that produced a reply, for its time and usage. */
  sourceOf(keys: ReplyKeys, sessionId: string): Exchange | undefined {
    const candidates = this.#candidates(keys);
    return candidates.findLast((exchange) => exchange.sessionId === sessionId) ?? candidates.at(-1);
  }

  noteSweep(exchange: Exchange): void {
    exchange.swept = true;
    this.#sweptAt.set(exchange.sessionId, exchange.decidedAt);
  }

  rekey(exchange: Exchange, keys: string[]): void {
    for (const key of exchange.keys) {
      const others = this.#named(key).filter((other) => other !== exchange);
      if (others.length > 0) this.#byKey.set(key, others);
      else this.#byKey.delete(key);
    }
    exchange.keys = [...new Set(keys)];
    this.#index(exchange);
  }

  isLatest(exchange: Exchange): boolean {
    return this.#latest.get(exchange.sessionId) === exchange;
  }

  #named(key: string | undefined): Exchange[] {
    return this.#byKey.get(key ?? "") ?? [];
  }

  #candidates({ exact, history, callId }: ReplyKeys): Exchange[] {
    // An id that two replies had was not random after all.
    const byId = this.#named(callId).length === 1 ? this.#named(callId) : [];
    return [this.#named(exact), this.#named(history), byId].find((found) => found.length > 0) ?? [];
  }

  #parentOf(replies: Fingerprint["replies"], trunk: string, link?: string): Omit<Placement, "exchange"> {
    if (link) return { parent: this.#named(link).at(-1), newFrom: 0 };
    for (const { index, keys } of replies.toReversed()) {
      const candidates = this.#candidates(keys);
      const parent =
        candidates.findLast((exchange) => this.isLatest(exchange)) ??
        candidates.findLast((exchange) => this.#mayContinue(exchange, trunk)) ??
        candidates.at(-1);
      if (parent) return { parent, newFrom: index + 1 };
    }
    return { newFrom: 0 };
  }

  #mayContinue(parent: Exchange, trunk: string): boolean {
    const latest = this.#latest.get(parent.sessionId);
    if (latest === parent) return true;
    // A retry, or a side request such as a title, on the same history.
    if (latest?.parent === parent.id) return latest.trunk === trunk;
    // A side request, such as for a title, came after the parent. If it swept, the parent's view is gone, so this branches.
    return latest?.parent === parent.parent && (this.#sweptAt.get(parent.sessionId) ?? 0) <= parent.decidedAt;
  }

  #index(exchange: Exchange): void {
    for (const key of exchange.keys) {
      const named = this.#byKey.get(key);
      if (named) named.push(exchange);
      else this.#byKey.set(key, [exchange]);
    }
  }

  #add(exchange: Exchange): void {
    this.#exchanges.push(exchange);
    this.#latest.set(exchange.sessionId, exchange);
    if (exchange.swept) this.noteSweep(exchange);
    this.#index(exchange);
  }

  #forgetOldest(): void {
    const kept = this.#exchanges.slice(-KEPT_EXCHANGES);
    this.#exchanges = [];
    for (const map of [this.#byKey, this.#latest, this.#brought, this.#sweptAt]) map.clear();
    for (const exchange of kept) this.#add(exchange);
  }
}
