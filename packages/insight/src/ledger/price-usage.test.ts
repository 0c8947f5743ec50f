import { findProfile } from "@contextclaw/core";
import { usageOf } from "@contextclaw/wire";
import { expect, test } from "vitest";
import { MODEL, START, usage } from "../testing/transcripts.ts";
import { totalOf } from "./buckets.ts";
import { priceUsage } from "./price-usage.ts";

const cents = (used, model = MODEL) =>
  Object.values(priceUsage(used, findProfile({ model, at: START })).cost).map((cost) => +(cost * 100).toFixed(6));

test("each bucket has its list price, one-hour writes too", () => {
  expect(cents({ ...usage(10_000, 10_000, 30_000, 10_000), cacheWrite1h: 10_000 })).toEqual([3, 0.3, 7.5, 6, 15]);
});

test("a request past a long-context step pays the higher price on all its tokens", () => {
  expect(cents(usage(100_000, 100_000), "claude-sonnet-4-5").slice(0, 2)).toEqual([30, 3]);
  expect(cents(usage(100_000, 110_000), "anthropic/claude-sonnet-4-5").slice(0, 2)).toEqual([60, 6.6]);
  const twoRequests = { ...usage(100_000, 110_000), lastRequest: { promptTokens: 110_000, output: 0 } };
  expect(cents(twoRequests, "claude-sonnet-4-5").slice(0, 2)).toEqual([30, 3.3]);
});

test("a recorded cost wins, and a recorded zero does not", () => {
  const used = usage(10_000, 10_000, 10_000, 10_000);
  expect(cents({ ...used, cost: { ...usage(1, 2, 3, 4), total: 10 } })).toEqual([100, 200, 300, 0, 400]);
  expect(cents({ ...used, cost: { ...usage(1, 2, 3, 4), total: 5 } })).toEqual([50, 100, 150, 0, 200]);
  expect(totalOf(priceUsage({ ...used, charged: 7 }, findProfile({ model: "home-made" })).cost)).toBeCloseTo(7, 9);
  expect(priceUsage({ ...used, cost: { ...usage(), total: 0 } }, findProfile({ model: MODEL })).priced).toBe("list");
});

test("an unknown model has no price", () => {
  expect(
    priceUsage({ ...usage(1, 1, 1, 1), cost: { ...usage(), total: 0 } }, findProfile({ model: "home-made" })),
  ).toBeUndefined();
});

test("a free variant costs nothing, and a model on the user's machine has no host's price", () => {
  const used = usage(10_000, 0, 0, 10_000);
  expect(cents(used, "deepseek/deepseek-r1:free")).toEqual([0, 0, 0, 0, 0]);
  expect(priceUsage(used, findProfile({ model: "deepseek-r1", provider: "ollama" }))).toBeUndefined();
});

test.each([
  [{ speed: "standard", inference_geo: "global", service_tier: "standard" }, "claude-opus-4-6", 5, 25],
  [{ speed: "fast" }, "claude-opus-4-6", 30, 150],
  [{ speed: "fast", inference_geo: "us" }, "claude-opus-5-5", 8.8, 44],
  [{ speed: "fast" }, "claude-opus-5-5-fast", 8, 40],
  [{ service_tier: "batch" }, "claude-opus-5-5", 2, 10],
  [{ server_tool_use: { web_search_requests: 3 } }, "claude-opus-5-5", 4, 23],
])("%j on %s changes the price as published, also in the proxy's record", (reported, model, input, output) => {
  const used = usageOf({ input_tokens: 10_000, output_tokens: 10_000, ...reported });
  for (const each of [used, usageOf(used)]) expect(cents(each, model)).toEqual([input, 0, 0, 0, output]);
});
