/** The cache model: what a request costs, given the earlier ones. The planner, the ledger and `replay` all ask it. */
import { blocksOf, isToolCall, type Message, type Usage } from "../messages.ts";
import type { Lookback, Prices, Tariff } from "./profile.ts";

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

/** A provider's prompt cache, for one conversation. */
export class PromptCache {
  readonly #tariff: Tariff;
  readonly #measure: Measure;
  readonly #fixedTokens: number;
  #previous: ReturnType<Measure>[] = [];
  /** The lengths of the earlier requests that `#previous` still starts with. */
  #entries: number[] = [];
  #sentAt = Number.NEGATIVE_INFINITY;

  /** `fixedTokens` are the system prompt and the tools, which have a cache entry of their own. */
  constructor(tariff: Tariff, measure: Measure, fixedTokens: number) {
    this.#tariff = tariff;
    this.#measure = measure;
    this.#fixedTokens = fixedTokens;
  }

  /** `rewrote` says that the request changed a prefix that was still cached. */
  send(messages: readonly Message[], now: number): { usage: Omit<Usage, "output">; rewrote: boolean } {
    const tariff = this.#tariff;
    const request = messages.map((message) => this.#measure(message));
    const tokensUpTo = (end: number) =>
      request.slice(0, end).reduce((sum, { tokens }) => sum + tokens, this.#fixedTokens);
    const total = tokensUpTo(request.length);
    if (tariff.ttlMs === 0 || total < (tariff.minCachedTokens ?? 0))
      return { usage: { input: total, cacheRead: 0, cacheWrite: 0 }, rewrote: false };

    const warm = !hasExpired(tariff, now - this.#sentAt);
    const firstChange = this.#previous.findIndex((message, index) => message !== request[index]);
    const shared = firstChange === -1 ? this.#previous.length : firstChange;
    this.#entries = warm ? this.#entries.filter((length) => length <= shared) : [];
    // Hosts leave a marker where the last request ended, so a request that only grows is never out of reach.
    const entry = firstChange === -1 || tariff.anyPrefix ? shared : (this.#entries.at(-1) ?? 0);
    const reused = firstChange === -1 || entry >= lookbackLimit(messages, tariff) ? entry : 0;
    const cacheRead = warm ? tokensUpTo(reused) : 0;

    this.#previous = request;
    this.#entries.push(request.length);
    this.#sentAt = now;
    return { usage: { input: 0, cacheRead, cacheWrite: total - cacheRead }, rewrote: warm && firstChange !== -1 };
  }
}
