/** Reads the usage of a reply, on the wire or in a transcript, into disjoint counts. */
import { isRecord, type Usage } from "@contextclaw/core";
import { amountOf, fieldOf, type Json, objectOf, objectsOf, stringOf } from "./json.ts";

export interface RecordedUsage extends Usage {
  /** The part of `cacheWrite` that was written for an hour. */
  cacheWrite1h?: number;
  /** Dollars, where the provider reported one sum and no `cost` by bucket. */
  charged?: number;
  /** What the provider ran and billed besides, and left out of the counts above. Without a `model`, the reply's ran. */
  sideCalls?: (RecordedUsage & { model?: string; keepAlive?: boolean })[];
}

/** Anthropic's names for a summary made on the server, and for another model's advice. */
const SIDE_CALLS = new Set<unknown>(["compaction", "advisor_message"]);

function withSideCalls(usage: RecordedUsage, calls: Json[], read: (call: Json) => RecordedUsage): RecordedUsage {
  if (calls.length > 0)
    usage.sideCalls = calls.map((call) => ({ ...read(call), model: stringOf(call.model) || undefined }));
  return usage;
}

/** The proxy's records are in this shape too. */
function fromOpenClaw(usage: Json): RecordedUsage {
  const amounts = (fields: Json) => ({
    input: amountOf(fields.input),
    output: amountOf(fields.output),
    cacheRead: amountOf(fields.cacheRead),
    cacheWrite: amountOf(fields.cacheWrite),
  });
  const result: RecordedUsage = amounts(usage);
  if (usage.cacheWrite1h) result.cacheWrite1h = amountOf(usage.cacheWrite1h);
  if (usage.charged) result.charged = amountOf(usage.charged);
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
  };
}

/** OpenAI's count of input includes what was cached. Codex, DeepSeek and LiteLLM have their own names for that part. */
function fromOpenAi(usage: Json): RecordedUsage {
  const details = objectOf(usage.prompt_tokens_details ?? usage.input_tokens_details);
  const prompt = amountOf(usage.prompt_tokens ?? usage.input_tokens);
  const cached = details.cached_tokens ?? usage.cached_input_tokens ?? usage.prompt_cache_hit_tokens;
  const written = details.cache_write_tokens ?? usage.cache_write_input_tokens ?? usage.cache_creation_input_tokens;
  const cacheRead = Math.min(prompt, amountOf(cached ?? usage.cache_read_input_tokens));
  const cacheWrite = Math.min(prompt - cacheRead, amountOf(written));
  const output = amountOf(usage.completion_tokens ?? usage.output_tokens);
  const result: RecordedUsage = { input: prompt - cacheRead - cacheWrite, output, cacheRead, cacheWrite };
  if (amountOf(usage.cost) > 0) result.charged = amountOf(usage.cost);
  return result;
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
  if ("prompt_tokens" in usage || "input_tokens_details" in usage || "cached_input_tokens" in usage)
    return fromOpenAi(usage);
  if (!("input_tokens" in usage || "output_tokens" in usage || "cache_read_input_tokens" in usage)) return undefined;
  const sideCalls = objectsOf(usage.iterations).filter(({ type }) => SIDE_CALLS.has(type));
  return withSideCalls(fromAnthropic(usage), sideCalls, fromAnthropic);
}
