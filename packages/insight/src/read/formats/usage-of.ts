import type { RecordedUsage } from "../../session.ts";
import { amountOf, type Fields, fieldsOf, isFields } from "../fields.ts";

function fromOpenClaw(usage: Fields): RecordedUsage {
  const amounts = (fields: Fields) => ({
    input: amountOf(fields.input),
    output: amountOf(fields.output),
    cacheRead: amountOf(fields.cacheRead),
    cacheWrite: amountOf(fields.cacheWrite),
  });
  const result: RecordedUsage = amounts(usage);
  if (usage.cacheWrite1h) result.cacheWrite1h = amountOf(usage.cacheWrite1h);
  if (isFields(usage.cost)) result.cost = { ...amounts(usage.cost), total: amountOf(usage.cost.total) };
  return result;
}

function fromAnthropic(usage: Fields): RecordedUsage {
  const lifetimes = fieldsOf(usage.cache_creation);
  const cacheWrite1h = amountOf(lifetimes.ephemeral_1h_input_tokens);
  return {
    input: amountOf(usage.input_tokens),
    output: amountOf(usage.output_tokens),
    cacheRead: amountOf(usage.cache_read_input_tokens),
    cacheWrite: amountOf(
      usage.cache_creation_input_tokens ?? amountOf(lifetimes.ephemeral_5m_input_tokens) + cacheWrite1h,
    ),
    cacheWrite1h,
  };
}

/** OpenAI's count of input includes what was cached. */
function fromOpenAi(usage: Fields): RecordedUsage {
  const details = fieldsOf(usage.prompt_tokens_details ?? usage.input_tokens_details);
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

/** Disjoint counts, from any provider's way of reporting them. */
export function usageOf(usage: unknown): RecordedUsage | undefined {
  if (!isFields(usage)) return undefined;
  if ("input" in usage || "output" in usage) return fromOpenClaw(usage);
  if ("prompt_tokens" in usage || "input_tokens_details" in usage || "cached_input_tokens" in usage)
    return fromOpenAi(usage);
  return "input_tokens" in usage || "output_tokens" in usage ? fromAnthropic(usage) : undefined;
}
