/** All that is known of a model: its prices, how its prompt cache behaves, and what an edit does to its thinking. */

/** Per token, in any one unit. Profiles and settings have dollars per million. */
export interface Prices {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
}

/** How far back from the end of a request the provider looks for the end of an earlier one. */
export interface Lookback {
  /** The end of the request itself is the first. */
  positions: number;
  /** What takes a position: each block; each block, but adjacent tool calls or results together; or each request. */
  counts: "blocks" | "runs" | "requests";
}

/** Prices, and how the provider's prompt cache behaves. */
export interface Tariff extends Prices {
  /** How long an unused cache entry lives. 0 means that there is no cache. */
  ttlMs: number;
  /** The longer lifetime that a request can ask for, and the price of a write with it. */
  longCache?: { ttlMs: number; cacheWrite: number };
  /** True where any common prefix is read from the cache, and not only one that an earlier request ended on. */
  anyPrefix?: boolean;
  /** By default 20 blocks. It has no effect with `anyPrefix`. */
  lookback?: Lookback;
  /** A shorter request is not cached. */
  minCachedTokens?: number;
  /** A request of more than `tokens` input tokens costs `multiplier` times as much, and its output `outputMultiplier`. */
  longContext?: { tokens: number; multiplier: number; outputMultiplier?: number };
}

/** What a request should ask of the provider's cache. A lifetime that is left out is the default one. */
export interface CachePlan {
  /** For the messages. */
  ttlMs?: number;
  /** For the system prompt and the tools. It is never the shorter of the two. */
  systemTtlMs?: number;
  /** Indexes of the messages that should end in a cache marker, the last message first. The system prompt needs one too. */
  markers?: number[];
  /** Repeat this request without output every `everyMs`, at most `times` times, until the next real one. */
  keepWarm?: { everyMs: number; times: number };
}

/** What the provider does with thinking that comes after an edit: keeps it, drops it silently, or refuses the request. */
export type StaleThinking = "kept" | "dropped" | "refused";

/** What a provider may charge beyond its prices per token. */
interface Extras {
  /** Multiples of every price, by what a call's usage reports: fast mode, inference kept in the US, a batch. */
  factors?: Partial<Record<string, number>>;
  /** Dollars for each search that the provider runs. */
  webSearch?: number;
}

export interface ModelProfile {
  tariff: Tariff;
  staleThinking: StaleThinking;
  /** Whose spelling of cache markers it takes. */
  markers?: "anthropic" | "openai";
  /** The provider refuses a running turn with a call that the model did not sign. */
  signsCalls?: boolean;
  /** A request's `instructions` follow its input, so a change in them costs no cache. */
  lateInstructions?: boolean;
  contextWindow?: number;
  /** Whether the prices are this model's own. If not, they serve for their ratios and are never shown as money. */
  priced: boolean;
  /** A variant that costs nothing. It is not `priced`: its tariff is its paid namesake's, for the ratios. */
  free?: boolean;
  extras?: Extras;
  /** The sibling whose rules a model takes that is in no price list. */
  guessedFrom?: string;
}

/** The user's corrections to a profile. A price that is left out keeps its ratio to `input`. */
export interface ModelOverride extends Partial<Tariff> {
  /** The model to start from, for an alias or a deployment's name. */
  like?: string;
  staleThinking?: StaleThinking;
  contextWindow?: number;
}

/** By the model's name, in which `*` stands for any text. Later entries win. */
export type ModelOverrides = Record<string, ModelOverride>;
