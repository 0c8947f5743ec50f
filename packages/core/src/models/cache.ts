/** The cache model: what a request costs, given the earlier ones. The planner, the ledger and `replay` all ask it. */
import { blocksOf, isToolCall, type Message, type Usage } from "../messages.ts";
import type { CachePlan, Lookback, Prices, Tariff } from "./profile.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

export const PRICES = ["input", "cacheRead", "cacheWrite", "output"] as const;

/** `tariff` at other prices. One that is not given keeps its ratio to the input price. */
export function withPrices(tariff: Tariff, given: Partial<Prices>): Tariff {
  const scale = given.input === undefined || tariff.input === 0 ? 1 : given.input / tariff.input;
  const priced = { ...tariff };
  for (const price of PRICES) priced[price] = given[price] ?? tariff[price] * scale;
  if (tariff.longCache) priced.longCache = { ...tariff.longCache, cacheWrite: tariff.longCache.cacheWrite * scale };
  // A lower price for reads shows that there is a cache, whatever the list says.
  if (tariff.ttlMs === 0 && priced.cacheRead < priced.input) priced.ttlMs = 5 * MINUTE;
  return priced;
}

/** Price lists give 0 for a cache write that costs nothing extra. Those tokens are still billed as input. */
export const withWritePrice = (tariff: Tariff): Tariff =>
  tariff.cacheWrite === 0 ? { ...tariff, cacheWrite: tariff.input } : tariff;

/** The tariff of a request that asks for this lifetime: the shortest on offer that covers it. 0 asks for no cache. */
export function withLifetime(tariff: Tariff, ttlMs: number): Tariff {
  const { longCache, ...short } = tariff;
  if (ttlMs === 0) return { ...short, cacheRead: tariff.input, cacheWrite: tariff.input, ttlMs };
  if (tariff.ttlMs === 0 || (longCache && ttlMs <= tariff.ttlMs)) return tariff;
  if (!longCache || ttlMs > longCache.ttlMs) return { ...short, ttlMs };
  return { ...short, ttlMs: longCache.ttlMs, cacheWrite: Math.max(tariff.cacheWrite, longCache.cacheWrite) };
}

/** A read renews the lifetime, so `idleMs` counts from the start of the last request. */
export const hasExpired = ({ ttlMs }: Pick<Tariff, "ttlMs">, idleMs: number): boolean => idleMs >= ttlMs;

/** The prices of a request of this size. */
export function pricesAt(tariff: Tariff, promptTokens: number): Prices {
  const step = tariff.longContext && promptTokens > tariff.longContext.tokens ? tariff.longContext : undefined;
  const { multiplier = 1, outputMultiplier = multiplier } = step ?? {};
  return {
    input: tariff.input * multiplier,
    cacheRead: tariff.cacheRead * multiplier,
    cacheWrite: tariff.cacheWrite * multiplier,
    output: tariff.output * outputMultiplier,
  };
}

export const promptTokensOf = (usage: Omit<Usage, "output">): number =>
  usage.input + usage.cacheRead + usage.cacheWrite;

export function priceOf(usage: Usage, tariff: Tariff): number {
  const prices = pricesAt(tariff, promptTokensOf(usage));
  return PRICES.reduce((sum, price) => sum + usage[price] * prices[price], 0);
}

/** What it costs to write cached tokens again, beyond reading them. */
export const rewriteCost = ({ cacheWrite, cacheRead }: Pick<Prices, "cacheWrite" | "cacheRead">, tokens: number) =>
  tokens * (cacheWrite - cacheRead);

const DEFAULT_LOOKBACK: Lookback = { positions: 20, counts: "blocks" };

function positionsOf(message: Message, next: Message | undefined, counts: Lookback["counts"]): number {
  if (counts === "requests") return Number(message?.role === "assistant");
  if (message?.role === "toolResult") return Number(counts === "blocks" || next?.role !== "toolResult");
  if (!Array.isArray(message?.content)) return 1;
  const blocks = blocksOf(message);
  if (counts === "blocks") return blocks.length;
  return blocks.filter((block, at) => !(at > 0 && isToolCall(block) && isToolCall(blocks[at - 1] ?? block))).length;
}

/** The fewest messages that an earlier request may have had, for this one still to find its cache entry. */
export function lookbackLimit(messages: readonly Message[], tariff: Tariff): number {
  if (tariff.anyPrefix) return 0;
  const { positions, counts } = tariff.lookback ?? DEFAULT_LOOKBACK;
  let passed = 0;
  for (let index = messages.length - 1; index >= 0; index -= 1) {
    passed += positionsOf(messages[index] as Message, messages[index + 1], counts);
    if (passed >= positions) return index + 1;
  }
  return 0;
}

/** A message's size. Messages that read the same must get the same object, since `===` compares their content. */
export type Measure = (message: Message) => { readonly tokens: number };

interface CacheEntry {
  /** In messages. */
  length: number;
  ttlMs: number;
  usedAt: number;
}

export interface CacheUse {
  usage: Omit<Usage, "output">;
  /** The part of `cacheWrite` that was written for the long lifetime, if any. */
  longWrite?: number;
  /** The request changed a prefix that was still cached. */
  rewrote: boolean;
}

/** A provider's prompt cache, for one conversation. */
export class PromptCache {
  readonly #tariff: Tariff;
  readonly #measure: Measure;
  /** The system prompt and the tools, which have a cache entry of their own. */
  fixedTokens: number;
  #previous: ReturnType<Measure>[] = [];
  #system: CacheEntry = { length: 0, ttlMs: 0, usedAt: Number.NEGATIVE_INFINITY };
  /** Of the earlier requests that `#previous` still starts with. */
  #entries: CacheEntry[] = [];

  constructor(tariff: Tariff, measure: Measure, fixedTokens: number) {
    this.#tariff = tariff;
    this.#measure = measure;
    this.fixedTokens = fixedTokens;
  }

  send(messages: readonly Message[], now: number, plan: CachePlan = {}): CacheUse {
    const tariff = this.#tariff;
    const request = messages.map((message) => this.#measure(message));
    const tokensUpTo = (end: number) =>
      request.slice(0, end).reduce((sum, { tokens }) => sum + tokens, this.fixedTokens);
    const total = tokensUpTo(request.length);
    if (tariff.ttlMs === 0 || total < (tariff.minCachedTokens ?? 0))
      return { usage: { input: total, cacheRead: 0, cacheWrite: 0 }, rewrote: false };

    const isAlive = (entry: CacheEntry) => !hasExpired(entry, now - entry.usedAt);
    const systemIsWarm = isAlive(this.#system);
    const alive = systemIsWarm ? this.#entries.filter(isAlive) : [];
    const firstChange = this.#previous.findIndex((message, index) => message !== request[index]);
    const shared = firstChange === -1 ? this.#previous.length : firstChange;
    const entries = alive.filter(({ length }) => length <= shared);
    const hit = tariff.anyPrefix && alive[0] ? { ...alive[0], length: shared } : entries.at(-1);
    // Hosts leave a marker where the last request ended, so a request that only grows is never out of reach.
    const isInReach = hit && (hit.length === this.#previous.length || hit.length >= lookbackLimit(messages, tariff));
    const reused = isInReach ? hit : undefined;
    const cacheRead = systemIsWarm ? tokensUpTo(reused?.length ?? 0) : 0;

    const lifetime = (ms: number | undefined) => (ms && tariff.longCache ? tariff.longCache.ttlMs : tariff.ttlMs);
    const [ttlMs, systemTtlMs] = [lifetime(plan.ttlMs), lifetime(plan.ttlMs ?? plan.systemTtlMs)];
    this.#system = { length: 0, ttlMs: systemIsWarm ? this.#system.ttlMs : systemTtlMs, usedAt: now };
    for (const entry of reused ? entries : []) entry.usedAt = now;
    // No provider says that a longer lifetime reaches back over what was written with a shorter one.
    const lasts = Math.min(ttlMs, this.#system.ttlMs, reused?.ttlMs ?? ttlMs);
    this.#entries = [...entries, { length: request.length, ttlMs: lasts, usedAt: now }];
    this.#previous = request;

    const cacheWrite = total - cacheRead;
    const longSystem = systemTtlMs > tariff.ttlMs && !systemIsWarm ? this.fixedTokens : 0;
    const longWrite = ttlMs > tariff.ttlMs ? cacheWrite : longSystem;
    const rewrote = alive.length > 0 && firstChange !== -1;
    return { usage: { input: 0, cacheRead, cacheWrite }, ...(longWrite > 0 && { longWrite }), rewrote };
  }
}

/** What a request costs, with the premium on what it wrote for the long lifetime. */
export function costOfUse({ usage, longWrite = 0 }: CacheUse, output: number, tariff: Tariff): number {
  const long = withLifetime(tariff, tariff.longCache?.ttlMs ?? tariff.ttlMs);
  const writePrice = (each: Tariff) => pricesAt(each, promptTokensOf(usage)).cacheWrite;
  return priceOf({ ...usage, output }, tariff) + longWrite * (writePrice(long) - writePrice(tariff));
}
