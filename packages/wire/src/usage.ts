/** Reads the usage of a reply, on the wire or in a transcript, into disjoint counts. */
import { isRecord, promptTokensOf, type Usage } from "@contextclaw/core";
import { amountOf, fieldOf, type Json, objectOf, objectsOf, stringOf } from "./json.ts";

export interface RecordedUsage extends Usage {
  /** The part of `cacheWrite` that was written for the long lifetime: an hour at Anthropic, twelve at OpenAI. */
  cacheWrite1h?: number;
  /** Dollars, where the provider reported one sum and no `cost` by bucket. */
  charged?: number;
  /** What changes the price of the whole call: "fast", "us" or "batch". */
  modifiers?: string[];
  /** How many the provider ran, each for a fee. */
  webSearches?: number;
  /** Where the counts are the sum of several requests that the provider made for one reply: the last of them. */
  lastRequest?: { promptTokens: number; output: number };
  /** What the provider ran and billed besides, and left out of the counts above. Without a `model`, the reply's ran. */
  sideCalls?: SideCall[];
}

interface SideCall extends RecordedUsage {
  model?: string;
  provider?: string;
  /** The engine asked for it, so it counts against the engine's savings. */
  keepAlive?: boolean;
  /** Set where a transcript has it as an entry of its own, and equal on copies of that. */
  callKey?: string;
  /** Epoch ms. Without it, the call has the time of its reply. */
  timestamp?: number;
}

/** Anthropic's names for a summary made on the server, and for another model's advice. */
const SIDE_CALLS = new Set<unknown>(["compaction", "advisor_message"]);

const MODIFIERS = ["fast", "us", "batch"];

function withSideCalls(usage: RecordedUsage, calls: Json[], read: (call: Json) => RecordedUsage): RecordedUsage {
  if (calls.length > 0)
    usage.sideCalls = calls.map((call) => ({ ...read(call), model: stringOf(call.model) || undefined }));
  return usage;
}

function extrasOf(modifiers: unknown[], searches: unknown): Pick<RecordedUsage, "modifiers" | "webSearches"> {
  const known = MODIFIERS.filter((name) => modifiers.includes(name));
  return {
    ...(known.length > 0 && { modifiers: known }),
    ...(amountOf(searches) > 0 && { webSearches: amountOf(searches) }),
  };
}

/** The proxy's records are in this shape too. */
function fromOpenClaw(usage: Json): RecordedUsage {
  const amounts = (fields: Json) => ({
    input: amountOf(fields.input),
    output: amountOf(fields.output),
    cacheRead: amountOf(fields.cacheRead),
    cacheWrite: amountOf(fields.cacheWrite),
  });
  const result: RecordedUsage = { ...amounts(usage), ...extrasOf([usage.modifiers].flat(), usage.webSearches) };
  if (usage.cacheWrite1h) result.cacheWrite1h = amountOf(usage.cacheWrite1h);
  if (usage.charged) result.charged = amountOf(usage.charged);
  if (isRecord(usage.lastRequest)) {
    const { promptTokens, output } = usage.lastRequest;
    result.lastRequest = { promptTokens: amountOf(promptTokens), output: amountOf(output) };
  }
  if (isRecord(usage.cost)) result.cost = { ...amounts(usage.cost), total: amountOf(usage.cost.total) };
  return result;
}

function fromAnthropic(usage: Json): RecordedUsage {
  const lifetimes = objectOf(usage.cache_creation);
  const cacheWrite1h = amountOf(lifetimes.ephemeral_1h_input_tokens);
  const written = usage.cache_creation_input_tokens ?? amountOf(lifetimes.ephemeral_5m_input_tokens) + cacheWrite1h;
  return {
    input: amountOf(usage.input_tokens),
    output: amountOf(usage.output_tokens),
    cacheRead: amountOf(usage.cache_read_input_tokens),
    cacheWrite: amountOf(written),
    ...(cacheWrite1h > 0 && { cacheWrite1h }),
    ...extrasOf(
      [usage.speed, usage.inference_geo, usage.service_tier],
      objectOf(usage.server_tool_use).web_search_requests,
    ),
    ...chargedIn(usage),
  };
}

/** Anthropic's counts are the sum of the `message` iterations, and leave the others out. */
function withIterations(usage: RecordedUsage, iterations: Json[]): RecordedUsage {
  const requests = iterations.filter(({ type }) => type === "message").map(fromAnthropic);
  const last = requests.slice(1).at(-1);
  if (last && promptTokensOf(last) > 0) usage.lastRequest = { promptTokens: promptTokensOf(last), output: last.output };
  const sideCalls = iterations.filter(({ type }) => SIDE_CALLS.has(type));
  // The reply's own model writes a summary, at the same speed and in the same place.
  return withSideCalls(usage, sideCalls, (call) => ({
    ...(call.type === "compaction" && usage.modifiers && { modifiers: usage.modifiers }),
    ...fromAnthropic(call),
  }));
}

/** Vendors' names for the cache's counts, at the top of the usage or among the prompt's details. */
const READ_NAMES = [
  "cached_tokens", // OpenAI; at the top, Moonshot, StepFun and Together
  "cached_input_tokens", // Codex
  "prompt_cache_hit_tokens", // DeepSeek
  "num_cached_tokens", // Mistral
  "cache_read_input_tokens", // Gateways before Claude
  "cache_read_tokens",
];
const WRITE_NAMES = [
  "cache_write_tokens", // OpenAI, OpenRouter
  "cache_write_input_tokens", // Codex
  "cache_creation_input_tokens", // LiteLLM, Qwen
  "cache_creation_tokens", // LiteLLM
  "cached_creation_tokens", // New API
  "caching_tokens", // Requesty
];

/** A gateway may fill the names that it does not use with 0. */
const mostOf = (holders: unknown[], names: string[]): number =>
  Math.max(...holders.flatMap((holder) => names.map((name) => amountOf(objectOf(holder)[name]))));

const XAI_TICKS_PER_DOLLAR = 1e10;

/** With the user's own key, OpenRouter's `cost` is only its fee. Perplexity's is an object. */
function chargedIn({ cost, cost_details: details, is_byok, cost_in_usd_ticks: ticks }: Json) {
  const upstream = is_byok ? amountOf(objectOf(details).upstream_inference_cost) : 0;
  const charged = amountOf(objectOf(cost).total_cost ?? cost) + upstream || amountOf(ticks) / XAI_TICKS_PER_DOLLAR;
  return charged > 0 && { charged };
}

/** OpenAI's count of input includes what was cached, and its output includes reasoning. Some vendors' do not. */
function fromOpenAi(usage: Json): RecordedUsage {
  const holders = [usage, usage.prompt_tokens_details, usage.input_tokens_details, usage.prompt_token_details];
  const [cacheRead, cacheWrite] = [mostOf(holders, READ_NAMES), mostOf(holders, WRITE_NAMES)];
  const prompt = mostOf([usage], ["prompt_tokens", "input_tokens"]);
  const said = mostOf([usage], ["completion_tokens", "output_tokens"]);
  const uncounted = amountOf(usage.prompt_tokens) > 0 ? Math.max(0, amountOf(usage.total_tokens) - prompt - said) : 0;
  const cached = cacheRead + cacheWrite;
  const isCacheApart = cached > prompt || cached === uncounted;
  return {
    input: isCacheApart ? prompt : prompt - cached,
    // xAI and Gemini count reasoning only in the total.
    output: said + Math.max(0, uncounted - (isCacheApart ? cached : 0)),
    cacheRead,
    cacheWrite,
    ...chargedIn(usage),
  };
}

/** Gemini's prompt includes what was cached. Thoughts come on top of the reply, and what its own tools fetched on top of both. */
function fromGemini(usage: Json): RecordedUsage {
  const count = (name: string) => amountOf(fieldOf(usage, `${name}TokenCount`));
  const cacheRead = Math.min(count("prompt"), count("cachedContent"));
  const output = count("candidates") + count("thoughts");
  return { input: count("prompt") - cacheRead + count("toolUsePrompt"), output, cacheRead, cacheWrite: 0 };
}

/** Each provider's way of reporting is told by its fields. */
export function usageOf(usage: unknown): RecordedUsage | undefined {
  if (!isRecord(usage)) return undefined;
  if ("input" in usage || "output" in usage)
    return withSideCalls(fromOpenClaw(usage), objectsOf(usage.sideCalls), fromOpenClaw);
  if (fieldOf(usage, "promptTokenCount") !== undefined) return fromGemini(usage);
  const isOpenAis = "prompt_tokens" in usage || "input_tokens_details" in usage || "cached_input_tokens" in usage;
  if (isOpenAis || ("cached_tokens" in usage && !("cache_read_input_tokens" in usage))) return fromOpenAi(usage);
  if (!("input_tokens" in usage || "output_tokens" in usage || "cache_read_input_tokens" in usage)) return undefined;
  return withIterations(fromAnthropic(usage), objectsOf(usage.iterations));
}

export const hasCounts = (usage: unknown): boolean => Object.values(objectOf(usage)).some(amountOf);

const PROMPT_COUNTS = ["prompt_tokens", "input_tokens", ...READ_NAMES, ...WRITE_NAMES];

/**
 * A stream's usage after one more report. If that gives the prompt's size, its zeros are counts: the input has turned
 * out to be cached, say. Otherwise they only fill its fields.
 */
export function withLaterUsage(earlier: unknown, later: unknown): Json {
  const givesPrompt = mostOf([later], PROMPT_COUNTS) > 0;
  const known = Object.entries(objectOf(later)).filter(
    ([name, value]) => value || (value === 0 && givesPrompt && PROMPT_COUNTS.includes(name)),
  );
  return { ...objectOf(earlier), ...Object.fromEntries(known) };
}
