import type { Tariff, Usage } from "@contextclaw/core";
import type { Measured } from "./gauge.ts";

/** Anthropic looks for an earlier cache entry at most this many content blocks before the end of a request. */
const LOOKBACK_BLOCKS = 20;

const sumOf = (parts: readonly Measured[], key: "tokens" | "blocks"): number =>
  parts.reduce((sum, part) => sum + part[key], 0);

/** A provider's prompt cache, for one conversation. */
export class PromptCache {
  readonly #tariff: Tariff;
  readonly #fixedTokens: number;
  #previous: readonly Measured[] = [];
  /** Where earlier requests ended, in messages, as far as `#previous` still starts with them. */
  #ends: number[] = [];
  #expiresAt = Number.NEGATIVE_INFINITY;

  constructor(tariff: Tariff, fixedTokens: number) {
    this.#tariff = tariff;
    this.#fixedTokens = fixedTokens;
  }

  /** `rewrote` says that the request changed a prefix that was still cached. */
  send(request: readonly Measured[], now: number): { usage: Omit<Usage, "output">; rewrote: boolean } {
    const total = this.#fixedTokens + sumOf(request, "tokens");
    if (this.#tariff.ttlMs === 0) return { usage: { input: total, cacheRead: 0, cacheWrite: 0 }, rewrote: false };

    const warm = now < this.#expiresAt;
    const firstChange = this.#previous.findIndex((part, index) => part !== request[index]);
    const shared = firstChange === -1 ? this.#previous.length : firstChange;
    this.#ends = warm ? this.#ends.filter((end) => end <= shared) : [];
    const reused = firstChange === -1 || this.#tariff.anyPrefix ? shared : this.#entryInReach(request);
    const cacheRead = warm ? this.#fixedTokens + sumOf(request.slice(0, reused), "tokens") : 0;

    this.#previous = request;
    this.#ends.push(request.length);
    this.#expiresAt = now + this.#tariff.ttlMs;
    return { usage: { input: 0, cacheRead, cacheWrite: total - cacheRead }, rewrote: warm && firstChange !== -1 };
  }

  #entryInReach(request: readonly Measured[]): number {
    const end = this.#ends.at(-1) ?? 0;
    return sumOf(request.slice(end), "blocks") <= LOOKBACK_BLOCKS ? end : 0;
  }
}
