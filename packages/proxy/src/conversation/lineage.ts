import { randomBytes } from "node:crypto";
import type { ToolCall, Usage } from "@contextclaw/core";
import { PROXY_SESSION } from "@contextclaw/store";
import type { Purpose } from "@contextclaw/wire";
import type { Fingerprint, ReplyKeys } from "./fingerprint.ts";
import { type Handover, isQuoted } from "./handovers.ts";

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
  /** How many replies its history had. */
  replies?: number;
  /** A digest of the client's own name for the conversation. */
  thread?: string;
  /** It asked for a summary. It belongs to its session, which may also go on from the exchange before it. */
  aside?: boolean;
  /** What of its reply may open another conversation. */
  handovers?: Handover[];
  /** The exchange whose reply, a summary, opens this history. Only where no reply has followed yet. */
  summary?: string;
  /** Of a sub-agent: the conversation that started it. */
  startedBy?: { sessionId: string; thread?: string };
  /** The client runs the write guard. */
  guarded?: boolean;
}

/** All that is known of a request besides its history. */
export interface Arrival {
  at: number;
  purpose: Purpose;
  /** The key of the reply that it names in place of its history. */
  link?: string;
  /** Digests of the client's names. They are given only for an agent's request, and not for a title's, say. */
  thread?: string;
  parentThread?: string;
  /** It offers the recall tool, or asks for a summary. */
  isAgents: boolean;
  /** The marks of its opening messages. */
  opening(): Set<string>;
}

export interface Placement {
  exchange: Exchange;
  parent?: Exchange;
  /** For a history that was made elsewhere: the same request, sent before. */
  repeats?: Exchange;
  /** The index of the first message that follows the parent's reply. */
  newFrom: number;
  /** The client has replaced the history that `parent` had, or most of it. */
  compacted?: boolean;
}

type Descent = Omit<Placement, "exchange" | "repeats"> & Pick<Exchange, "summary" | "startedBy">;

export const KEPT_EXCHANGES = 50_000;
/** The user may be asked to allow a sub-agent first. Much later, the same words are a new conversation's. */
const TASK_STARTS_WITHIN_MS = 15 * 60_000;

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
  readonly #byThread = new Map<string, Exchange>();
  readonly #ids = new Set<string>();

  /** Takes in what earlier runs, and other proxies that run now, have recorded. */
  learn(exchanges: Exchange[] = []): void {
    for (const exchange of exchanges) if (!this.#ids.has(exchange.id)) this.#add(exchange);
  }

  place(print: Fingerprint, arrival: Arrival): Placement {
    const { replies, trunk, ends } = print;
    const { at, link, purpose, thread } = arrival;
    const { summary, startedBy, ...descent } = this.#descentOf(print, arrival);
    const { parent, compacted } = descent;
    const brought = !parent && !link && replies.length > 0 ? ends[0] : undefined;
    const earlier = this.#brought.get(brought ?? "");
    const repeats = earlier && this.isLatest(earlier) ? earlier : undefined;
    const isFork = thread !== undefined && parent?.thread !== undefined && parent.thread !== thread;
    const goesOn = parent && !isFork && (compacted || purpose === "summary" || this.#mayContinue(parent, trunk));
    const continued = goesOn || purpose === "count" ? (parent ?? repeats) : repeats;
    const exchange: Exchange = {
      id: randomBytes(6).toString("hex"),
      sessionId: continued?.sessionId ?? PROXY_SESSION + randomBytes(6).toString("hex"),
      parent: parent?.id,
      trunk,
      keys: link ? [] : ends.slice(0, 1),
      at,
      decidedAt: at,
      replies: link ? undefined : replies.length,
      thread,
      aside: purpose === "summary" || undefined,
      summary,
      startedBy: startedBy ?? parent?.startedBy,
    };
    if (purpose !== "count") this.#add(exchange);
    if (brought && purpose === "reply") this.#brought.set(brought, exchange);
    if (this.#exchanges.length > 2 * KEPT_EXCHANGES) this.#forgetOldest();
    return { ...descent, exchange, repeats };
  }

  /** The session that a conversation has come to by now. */
  sessionOf({ sessionId, thread = "" }: NonNullable<Exchange["startedBy"]>): string {
    return this.#byThread.get(thread)?.sessionId ?? sessionId;
  }

  latestSessions(most: number): string[] {
    return [...this.#latest.keys()].slice(-most).reverse();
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

  #candidates({ exact, history, outline, recent, callId }: ReplyKeys): Exchange[] {
    // An id that two replies had was not random after all.
    const byId = this.#named(callId).length === 1 ? this.#named(callId) : [];
    return (
      [this.#named(exact), this.#named(history), byId, this.#named(outline), this.#named(recent)].find(
        ({ length }) => length > 0,
      ) ?? []
    );
  }

  #descentOf({ replies, trunk }: Fingerprint, arrival: Arrival): Descent {
    const { link, thread = "", parentThread = "" } = arrival;
    if (link) return { parent: this.#named(link).at(-1), newFrom: 0 };
    const delegator = this.#byThread.get(parentThread);
    const startedBy = delegator && { sessionId: delegator.sessionId, thread: delegator.thread };
    for (const [place, { index, keys }] of [...replies.entries()].reverse()) {
      const candidates = this.#candidates(keys);
      const parent =
        candidates.findLast((exchange) => this.isLatest(exchange)) ??
        candidates.findLast((exchange) => this.#mayContinue(exchange, trunk)) ??
        candidates.at(-1);
      if (!parent) continue;
      // A client that compacts may keep its latest steps, and then fewer replies stand before them.
      if (place >= (parent.replies ?? 0) - 1 || arrival.purpose !== "reply")
        return { parent, newFrom: index + 1, startedBy };
      // Gemini CLI also shows the latest steps to another model, and asks whether they go round in circles.
      if (!arrival.isAgents) return { newFrom: 0 };
      return { parent: this.#latest.get(parent.sessionId), newFrom: 0, compacted: true, startedBy };
    }
    const earlier = this.#byThread.get(thread);
    if (earlier) return { parent: earlier, newFrom: 0, compacted: true, startedBy };
    return startedBy ? { newFrom: 0, startedBy } : this.#handedOver(arrival);
  }

  /** For a history with no known reply. */
  #handedOver({ at, thread, ...arrival }: Arrival): Descent {
    const opening = arrival.opening();
    const authors = new Set([...opening].flatMap((mark) => this.#named(mark)));
    for (const author of [...authors].sort((a, b) => b.at - a.at)) {
      if (thread !== undefined && !author.aside) continue;
      const kind = author.handovers?.find((handover) => isQuoted(handover, opening))?.kind;
      const latest = this.#latest.get(author.sessionId) ?? author;
      if (kind === "task" && at - author.at < TASK_STARTS_WITHIN_MS)
        return { newFrom: 0, startedBy: { sessionId: author.sessionId } };
      // An answer that the conversation has gone on from is no summary of it.
      if (kind === "summary" && (author.aside || latest === author || latest.summary === author.id))
        return { parent: latest, newFrom: 0, compacted: true, summary: author.id };
    }
    return { newFrom: 0 };
  }

  #mayContinue(parent: Exchange, trunk: string): boolean {
    const latest = this.#latest.get(parent.sessionId);
    if (latest === parent || (parent.aside && latest?.id === parent.parent)) return true;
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
    this.#ids.add(exchange.id);
    if (!exchange.aside || !this.#latest.has(exchange.sessionId)) {
      // The map's order is that of the sessions' latest requests.
      this.#latest.delete(exchange.sessionId);
      this.#latest.set(exchange.sessionId, exchange);
      if (exchange.thread) this.#byThread.set(exchange.thread, exchange);
    }
    if (exchange.swept) this.noteSweep(exchange);
    this.#index(exchange);
  }

  #forgetOldest(): void {
    const kept = this.#exchanges.slice(-KEPT_EXCHANGES);
    this.#exchanges = [];
    for (const map of [this.#byKey, this.#latest, this.#brought, this.#sweptAt, this.#byThread, this.#ids]) map.clear();
    for (const exchange of kept) this.#add(exchange);
  }
}
