import { expect, it } from "vitest";
import { parseSettings } from "../settings/parse-settings.ts";
import { findProfile } from "./find-profile.ts";

const profileOf = (model, models?) => findProfile({ model }, parseSettings({ models }).models);

it.each([
  ["claude-opus-5-5", "refused"],
  ["us.anthropic.claude-fable-5-1-v1:0", "refused"],
  ["anthropic/claude-opus-5.5", "refused"],
  ["claude-opus-6", "refused"],
  ["claude-opus-5", "kept"],
  ["claude-opus-5-20260801", "kept"],
  ["claude-3-opus-20240229", "kept"],
  ["claude-sonnet-4-6", "kept"],
  ["anthropic:claude-opus-5-5", "refused"],
  ["bedrock:us.anthropic.claude-opus-5-5-v1:0", "refused"],
  ["claude-opus-5-5/high", "refused"],
  ["us-east-1-claude-opus-5-5", "refused"],
  ["claude-sonnet", "refused"],
  ["claude-opus-5-1m", "kept"],
  ["qwen3.5-27b-claude-4.6-opus-distilled", "kept"],
  ["claude-gateway/gpt-5.5", "kept"],
  ["claude-gateway/llama-4", "kept"],
  ["gpt-35-turbo", "kept"],
  ["gpt-41", "kept"],
  ["gpt-5.5", "kept"],
  ["gpt-6.2-sol", "dropped"],
])("thinking after an edit on %s is %s", (model, fate) => {
  expect(profileOf(model).staleThinking).toBe(fate);
});

it.each([
  ["anthropic/claude-sonnet-4-5", { input: 3, cacheWrite: 3.75, ttlMs: 300_000, longContext: { tokens: 200_000 } }],
  ["claude-opus-5-6[1m]", { input: 4, cacheRead: 0.2, longCache: { ttlMs: 3_600_000, cacheWrite: 8 } }],
  ["global.anthropic.claude-opus-5-6-v1:0", { input: 4 }],
  ["eu.anthropic.claude-opus-5-6-v1:0", { input: 4.4, ttlMs: 300_000 }],
  ["anthropic/claude-4.5-sonnet-20250929", { input: 3 }],
  ["anthropic/claude-5.6-opus", { input: 4 }],
  ["claude-sonnet-4-20250514", { longContext: { tokens: 200_000, multiplier: 2, outputMultiplier: 1.5 } }],
  ["claude-fable-5-2-fast", { input: 16, output: 80 }],
  ["gpt-5.4", { input: 2.5, cacheWrite: 2.5, anyPrefix: true }],
  ["gpt-6.2-sol", { cacheWrite: 2.5, ttlMs: 1_800_000, anyPrefix: false }],
  ["gemini-2.5-pro-preview-05-06", { input: 1.25 }],
  ["claude-3-5-sonnet-latest", { input: 3 }],
  ["claude-opus-5-6-latest", { input: 4 }],
  ["claude-opus-4-6-thinking", { input: 5 }],
  ["gpt-4", { ttlMs: 0 }],
])("knows the tariff of %s", (model, tariff) => {
  expect(profileOf(model)).toMatchObject({ tariff, priced: true, guessedFrom: undefined });
});

it.each([
  ["claude-opus-7", "claude-opus-5-6"],
  ["claude-fable-6-1-20270301", "claude-fable-5-2"],
  ["gemini-3.8-flash-lite", "gemini-3.5-flash-lite"],
  ["claude-opus-4-10", "claude-opus-4-8"],
  ["gemini-2.5-pro-ultra", "gemini-2.5-pro"],
  ["gpt-7-astra", "gpt-6.3-astra"],
])("guesses that %s is like %s, but does not call that its price", (model, sibling) => {
  expect(profileOf(model)).toEqual({ ...profileOf(sibling), priced: false, guessedFrom: sibling });
});

it("gives a model on the user's machine no hosted price, nor an unlisted one its provider's", () => {
  const isPriced = (model, provider?) => findProfile({ model, provider }).priced;
  expect([isPriced("deepseek-r1"), isPriced("deepseek-r1:8b"), isPriced("deepseek-r1", "oss")]).toEqual([
    true,
    false,
    false,
  ]);
  expect(isPriced("claude-opus-4-10", "anthropic")).toBe(false);
});

it("makes no guess about a model of no known family", () => {
  expect(profileOf("my-own-model")).toEqual({ tariff: expect.anything(), staleThinking: "kept", priced: false });
});

it("takes the user's settings over its own, and later entries over earlier ones", () => {
  const models = {
    "claude-*": { input: 2, ttlMs: 1000 },
    "claude-opus-5-6": { ttlMs: 2000, staleThinking: "kept" },
    production: { like: "gpt-6.2-sol" },
    local: { input: 0.5, output: 1, contextWindow: 8000 },
  };
  expect(profileOf("claude-opus-5-6", models)).toMatchObject({
    tariff: { input: 2, cacheRead: 0.1, ttlMs: 2000, longCache: { cacheWrite: 4 } },
    staleThinking: "kept",
  });
  expect(profileOf("production", models)).toEqual(profileOf("gpt-6.2-sol"));
  expect(profileOf("local", models)).toMatchObject({ priced: true, contextWindow: 8000 });
});

it("scales the prices that a host does not know by one that it does", () => {
  const { tariff } = findProfile({ model: "claude-opus-5-6", hostPrices: { cacheWrite: 10 } });
  expect(tariff).toMatchObject({ input: 8, cacheWrite: 10, output: 40, longCache: { cacheWrite: 16 } });
});

it("names a wrong entry in the settings", () => {
  expect(() => profileOf("x", { x: { ttl: 5 } })).toThrow(/Unknown setting "models.x.ttl".*ttlMs/);
  expect(() => profileOf("x", { x: { input: "3" } })).toThrow('"models.x.input" must be a number from 0');
});
