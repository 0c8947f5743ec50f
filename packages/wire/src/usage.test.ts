import { expect, test } from "vitest";
import { usageOf } from "./usage.ts";

const SPLIT = { input: 100, cacheRead: 600, cacheWrite: 300, output: 7 };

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
  ["OpenClaw", SPLIT],
])("%s's counts become disjoint", (_, usage) => {
  expect(usageOf(usage)).toEqual(SPLIT);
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
    { type: "message", ...own },
    { type: "advisor_message", model: "claude-opus-4-7", input_tokens: 70, output_tokens: 3 },
  ];
  const usage = usageOf({ ...own, iterations });
  expect(usage).toMatchObject({
    input: 5,
    sideCalls: [
      { input: 90, model: undefined },
      { input: 70, model: "claude-opus-4-7" },
    ],
  });
  expect(usageOf(JSON.parse(JSON.stringify(usage)))).toEqual(usage);
});
