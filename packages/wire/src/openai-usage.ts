import { countOf, objectOf } from "./json.ts";
import type { WireUsage } from "./protocol.ts";

/** OpenAI's input count includes the cached tokens. Ours are disjoint. */
export function openAiUsage(input: unknown, details: unknown, output: unknown): WireUsage {
  const cacheRead = countOf(objectOf(details).cached_tokens);
  const cacheWrite = countOf(objectOf(details).cache_write_tokens);
  return { input: countOf(countOf(input) - cacheRead - cacheWrite), output: countOf(output), cacheRead, cacheWrite };
}
