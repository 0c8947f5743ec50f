import { expect, it } from "vitest";
import { bindsThinking } from "./binds-thinking.ts";
import { tariffFor } from "./tariff-for.ts";

it.each([
  ["claude-opus-5-5", true],
  ["us.anthropic.claude-fable-5-1-v1:0", true],
  ["anthropic/claude-opus-5.5", true],
  ["claude-opus-6", true],
  ["claude-opus-5", false],
  ["claude-opus-5-20260801", false],
  ["claude-3-opus-20240229", false],
  ["claude-sonnet-4-6", false],
  ["gpt-5.5", false],
])("%s binds its thinking: %s", (model, binds) => {
  expect(bindsThinking(model)).toBe(binds);
});

it("knows a model's prices, its kind of cache and its long-context step", async () => {
  expect(await tariffFor("anthropic/claude-sonnet-4-5")).toMatchObject({
    input: 3,
    cacheWrite: 3.75,
    ttlMs: 300_000,
    anyPrefix: false,
    longContext: { tokens: 200_000, multiplier: 2 },
  });
  expect(await tariffFor("gpt-5.4")).toMatchObject({ input: 2.5, cacheWrite: 2.5, anyPrefix: true });
  expect(await tariffFor("gpt-4")).toMatchObject({ ttlMs: 0 });
  expect(await tariffFor("my-own-model")).toBeUndefined();
});
