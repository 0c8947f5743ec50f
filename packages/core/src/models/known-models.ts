/** What the providers document beyond the bundled price list. To add a model or a rule, add a row. */
import { HOUR, MINUTE } from "./cache.ts";
import type { ModelProfile, Prices, StaleThinking, Tariff } from "./profile.ts";

export interface Rules
  extends Pick<Tariff, "ttlMs" | "anyPrefix" | "lookback" | "minCachedTokens">,
    Pick<ModelProfile, "markers" | "signsCalls" | "lateInstructions" | "extras"> {
  /** `writeFactor` is a multiple of the input price. */
  longCache?: { ttlMs: number; writeFactor: number };
  staleThinking: StaleThinking;
}

export interface Family {
  /** The maker's id in the price list. */
  maker: string;
  /** Finds a member's own name inside any other, such as a deployment's. */
  name: RegExp;
  /** Finds the product line in a name. Models of one line are siblings. */
  line: RegExp;
  /** Each row holds from its version on, on top of the rows before it. */
  rules: ({ from: string } & Partial<Rules>)[];
}

/** For a listed model that no family has rules for. Such caches promise no lifetime, and often outlive five minutes. */
export const AUTOMATIC_CACHE: Rules = { ttlMs: 30 * MINUTE, anyPrefix: true, staleThinking: "kept" };

/** Anthropic's ratios, for a model of which nothing is known: it is the dearest cache to break, so the safest guess. */
export const DEFAULT_TARIFF = {
  input: 1,
  cacheRead: 0.1,
  cacheWrite: 1.25,
  output: 5,
  ttlMs: 5 * MINUTE,
  longCache: { ttlMs: HOUR, cacheWrite: 2 },
} satisfies Tariff;

const claudeExtras = (factors = {}) => ({ factors: { batch: 0.5, ...factors }, webSearch: 0.01 });

export const FAMILIES: Family[] = [
  {
    maker: "anthropic",
    name: /(?:claude|(?:opus|fable|sonnet|haiku|mythos)(?=-\d))[\w.-]*/,
    line: /opus|fable|sonnet|haiku|mythos/,
    rules: [
      {
        from: "0",
        ttlMs: 5 * MINUTE,
        longCache: { ttlMs: HOUR, writeFactor: 2 },
        anyPrefix: false,
        lookback: { positions: 20, counts: "runs" },
        markers: "anthropic",
        minCachedTokens: 1024,
        extras: claudeExtras(),
      },
      { from: "4.6", extras: claudeExtras({ us: 1.1, fast: 6 }) },
      { from: "4.8", extras: claudeExtras({ us: 1.1, fast: 2 }) },
      { from: "5", minCachedTokens: 512 },
      // Fable and Mythos bind from 5.1, and the other lines from 5.5, with no release between.
      { from: "5.1", staleThinking: "refused" },
    ],
  },
  {
    maker: "openai",
    name: /gpt-\d[\w.-]*/,
    line: /astra|sol|terra|luna|pro|mini|nano/,
    rules: [
      { from: "0", minCachedTokens: 1024 },
      {
        from: "5.6",
        ttlMs: 30 * MINUTE,
        longCache: { ttlMs: 12 * HOUR, writeFactor: 2.5 },
        anyPrefix: false,
        lookback: { positions: 21, counts: "requests" },
        markers: "openai",
      },
      { from: "6.2", staleThinking: "dropped", lateInstructions: true },
    ],
  },
  {
    maker: "google",
    name: /gemini-\d[\w.-]*/,
    line: /flash-lite|flash|pro|argon/,
    rules: [{ from: "3", signsCalls: true }],
  },
];

/** Dollars per million tokens. */
export interface Listing extends Prices, Pick<Tariff, "longContext"> {
  /** False where the list has no price for a cache read. */
  caches?: boolean;
  contextWindow?: number;
}

const CLAUDE = { contextWindow: 1_000_000 };
const GPT = { contextWindow: 1_050_000, longContext: { tokens: 272_000, multiplier: 2, outputMultiplier: 1.5 } };

/** Models that the bundled list lacks, at their makers' prices. A row here wins over the list. */
export const NEWER_MODELS: Record<string, Listing> = {
  "claude-fable-5-2": { ...CLAUDE, input: 8, cacheRead: 0.2, cacheWrite: 10, output: 40 },
  "claude-mythos-5": { ...CLAUDE, input: 10, cacheRead: 1, cacheWrite: 12.5, output: 50 },
  "claude-mythos-5-1": { ...CLAUDE, input: 10, cacheRead: 0.25, cacheWrite: 12.5, output: 50 },
  "claude-mythos-5-2": { ...CLAUDE, input: 8, cacheRead: 0.2, cacheWrite: 10, output: 40 },
  "claude-opus-5-6": { ...CLAUDE, input: 4, cacheRead: 0.2, cacheWrite: 5, output: 20 },
  "claude-sonnet-5-6": { ...CLAUDE, input: 2, cacheRead: 0.1, cacheWrite: 2.5, output: 10 },
  "gpt-6.2-astra": { ...GPT, input: 8, cacheRead: 0.4, cacheWrite: 10, output: 40 },
  "gpt-6.2-sol": { ...GPT, input: 2, cacheRead: 0.1, cacheWrite: 2.5, output: 10 },
  "gpt-6.3-astra": { ...GPT, input: 8, cacheRead: 0.4, cacheWrite: 10, output: 40 },
};

/** Price steps that the bundled list lacks, by the model's name. */
export const MISSING_STEPS: { name: RegExp; longContext: Tariff["longContext"] }[] = [
  { name: /^claude-sonnet-4(?:-0)?$/, longContext: { tokens: 200_000, multiplier: 2, outputMultiplier: 1.5 } },
];

/** As OpenRouter and OpenCode Zen name them. */
export const FREE_VARIANT = /[:-]free$/;

/** Matches `provider/model`. What runs on the user's own machine does not cost what a host of the same weights asks. */
export const OWN_MACHINE = /(?:^|\/)(?:ollama(?:[_-]chat)?|oss|lm-?studio|llama[.-]?cpp|vllm)\//;

/** Ollama names a model's size or quantization after a colon, as in `deepseek-r1:8b`. */
export const OLLAMA_TAG = /:(?:latest|(?:\d+x|e)?[\d.]+b|\d{3}m|i?q\d\w*|fp16)\b/;

/** Words in a name that leave the price as it is: a date or a revision, a stage, a mode, an effort or a window. */
export const SAME_PRICE =
  /-(?:\d\d-\d\d(?:\d\d)?|0\d\d|\d{4,}|v[\d.]+|latest|preview|exp|experimental|beta|customtools|instruct|chat|it|think(?:ing)?|(?:non-)?reasoning|minimal|low|medium|x?high|1m|\d+k)\b/g;

export interface Route {
  /** Matches `provider/model`. */
  name: RegExp;
  /** A multiple of the maker's prices. */
  surcharge?: number;
  /** Only the Claude API is documented to count a run of tool calls as one position. */
  countsEveryBlock?: boolean;
}

/** Clouds that resell a maker's models under names of their own. Every matching row applies. */
export const ROUTES: Route[] = [
  { name: /bedrock|vertex|anthropic\.claude|@\d{8}/, countsEveryBlock: true },
  // Bedrock's regional endpoints. Older models cost the same everywhere.
  { name: /(?<!global\.)\b(?:anthropic\.claude-[a-z]+-(?:4-[5-9]|[5-9])|openai\.gpt-[5-9])/, surcharge: 1.1 },
];

/** What clouds and clients put around a model's own name: `us.anthropic.`, `-v1:0`, `@20251001`, `[1m]`, a date. */
export const NAME_WRAPPING =
  /^(?:.*\/)?(?:(?:[a-z-]+\.)?(?:anthropic|openai)\.)?|(?:-\d{8}|-\d{4}-\d\d-\d\d)?(?:-v\d+)?(?:[:@[].*)?$/g;
