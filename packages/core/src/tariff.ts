/** Prices per token, in any one unit, and how the provider's prompt cache behaves. */
export interface Tariff {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
  /** How long an unused cache entry lives. 0 means that there is no cache. */
  ttlMs: number;
  /** True where any common prefix is read from the cache (OpenAI), and not only one that an earlier request ended on. */
  anyPrefix?: boolean;
  /** A request of more than `tokens` input tokens costs `multiplier` times as much. */
  longContext?: { tokens: number; multiplier: number };
}
