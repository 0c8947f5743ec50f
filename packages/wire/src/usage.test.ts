import { expect, test } from "vitest";
import { usageOf } from "./usage.ts";

const SPLIT = { input: 100, cacheRead: 600, cacheWrite: 300, output: 7 };
const CHAT = { prompt_tokens: 1000, completion_tokens: 7 };
const CLAUDES = { cache_read_input_tokens: 600, cache_creation_input_tokens: 300 };

test.each([
  [
    "Anthropic",
    { input_tokens: 100, cache_read_input_tokens: 600, cache_creation_input_tokens: 300, output_tokens: 7 },
  ],
  [
    "Responses",
    { input_tokens: 1000, input_tokens_details: { cached_tokens: 600, cache_write_tokens: 300 }, output_tokens: 7 },
  ],
  [
    "LiteLLM",
    {
      prompt_tokens: 1000,
      prompt_tokens_details: { cached_tokens: 600 },
      cache_creation_input_tokens: 300,
      completion_tokens: 7,
    },
  ],
  ["Codex", { input_tokens: 1000, cached_input_tokens: 600, cache_write_input_tokens: 300, output_tokens: 7 }],
  ["Moonshot", { prompt_tokens: 1000, cached_tokens: 600, cache_write_tokens: 300, completion_tokens: 7 }],
  ["Qwen", { ...CHAT, prompt_tokens_details: { cached_tokens: 600, cache_creation_input_tokens: 300 } }],
  [
    "a gateway that zeroes the usual names",
    { ...CHAT, prompt_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 }, ...CLAUDES },
  ],
  ["a gateway whose prompt leaves the cache out", { ...CHAT, prompt_tokens: 100, total_tokens: 1007, ...CLAUDES }],
  ["xAI", { ...CHAT, completion_tokens: 2, total_tokens: 1007, ...CLAUDES }],
  ["OpenClaw", SPLIT],
])("%s's counts become disjoint", (_, usage) => {
  expect(usageOf(usage)).toEqual(SPLIT);
});

test.each([
  ["OpenRouter", { ...CHAT, cost: 0.5, cost_details: { upstream_inference_cost: 0.5 } }],
  [
    "OpenRouter, with an own key",
    { ...CHAT, cost: 0.125, is_byok: true, cost_details: { upstream_inference_cost: 0.375 } },
  ],
  ["OpenRouter, over Messages", { input_tokens: 1000, cost: 0.5 }],
  ["Perplexity", { ...CHAT, cost: { total_cost: 0.5 } }],
  ["xAI", { ...CHAT, cost_in_usd_ticks: 5e9 }],
])("%s says what it charged", (_, usage) => {
  expect(usageOf(usage)?.charged).toBe(0.5);
});

test("Gemini's thoughts are output, and what its own tools fetched is input", () => {
  const counts = { promptTokenCount: 700, cachedContentTokenCount: 600, toolUsePromptTokenCount: 50 };
  const usage = usageOf({ ...counts, candidatesTokenCount: 7, thoughts_token_count: 30 });
  expect(usage).toEqual({ input: 150, cacheRead: 600, cacheWrite: 0, output: 37 });
});

test("an advisor and a compaction are side calls, which a record of the usage keeps", () => {
  const own = { input_tokens: 5, output_tokens: 1 };
  const iterations = [
    { type: "compaction", input_tokens: 90, output_tokens: 9 },
    { type: "message", input_tokens: 2, output_tokens: 0 },
    { type: "advisor_message", model: "claude-opus-4-7", input_tokens: 70, output_tokens: 3 },
    { type: "message", input_tokens: 3, output_tokens: 1 },
  ];
  const usage = usageOf({ ...own, speed: "fast", iterations });
  expect(usage?.lastRequest).toEqual({ promptTokens: 3, output: 1 });
  expect(usage?.sideCalls?.map(({ modifiers }) => modifiers)).toEqual([["fast"], undefined]);
  expect(usage).toMatchObject({
    input: 5,
    sideCalls: [
      { input: 90, model: undefined },
      { input: 70, model: "claude-opus-4-7" },
    ],
  });
  expect(usageOf(JSON.parse(JSON.stringify(usage)))).toEqual(usage);
});
