import { expect, test } from "vitest";
import { costOfUse, HOUR, MINUTE, PromptCache, priceOf, withLifetime } from "./cache.ts";
import { findProfile } from "./find-profile.ts";
import { DEFAULT_TARIFF } from "./known-models.ts";

const tariffOf = (model) => findProfile({ model }).tariff;
const said = (tokens, blocks = 1) => ({ role: "user", content: Array(blocks).fill({ type: "text" }), tokens });
const [a, b, c, d] = [said(10), said(20), said(40), said(80)];

function after(requests, tariff = DEFAULT_TARIFF) {
  const cache = new PromptCache(tariff, (message) => message, 2000);
  for (const request of requests) cache.send(request, 0);
  return cache;
}

test("a request that only grows reads all that was sent before, however much is appended", () => {
  expect(after([[a]]).send([a, said(5, 50)], 1)).toEqual({
    usage: { input: 0, cacheRead: 2010, cacheWrite: 5 },
    rewrote: false,
  });
});

test("after its lifetime the cache holds nothing, so a change breaks nothing", () => {
  expect(after([[a]]).send([b], 5 * MINUTE)).toEqual({
    usage: { input: 0, cacheRead: 0, cacheWrite: 2020 },
    rewrote: false,
  });
});

test("an edit falls back to where an earlier request ended, unless any prefix is cached", () => {
  const requests = [[a], [a, b, c]];
  expect(after(requests).send([a, b, d], 1)).toEqual({
    usage: { input: 0, cacheRead: 2010, cacheWrite: 100 },
    rewrote: true,
  });
  expect(after(requests, tariffOf("gpt-5.4")).send([a, b, d], 1).usage.cacheRead).toBe(2030);
  expect(after(requests, tariffOf("gpt-5.6-sol")).send([a, b, d], 1).usage.cacheRead).toBe(2010);
});

test("an entry beyond twenty positions, the request's own end included, is not found", () => {
  const requests = [[a], [a, b]];
  expect(after(requests).send([a, said(1, 19)], 1).usage.cacheRead).toBe(2010);
  expect(after(requests).send([a, said(1, 20)], 1).usage.cacheRead).toBe(2000);
});

test("on the Claude API a run of calls, or of results, takes one position", () => {
  const calls = { role: "assistant", content: Array(15).fill({ type: "toolCall" }), tokens: 1 };
  const edited = [a, calls, ...Array(15).fill({ role: "toolResult", tokens: 1 })];
  const read = (model) => after([[a], [a, b]], tariffOf(model)).send(edited, 1).usage.cacheRead;
  expect(read("claude-opus-5-5")).toBe(2010);
  expect(read("us.anthropic.claude-opus-5-5-v1:0")).toBe(2000);
});

test("without a cache, or below its least size, every token is plain input", () => {
  const plain = { input: 2010, cacheRead: 0, cacheWrite: 0 };
  expect(after([[a]], withLifetime(DEFAULT_TARIFF, 0)).send([a], 0).usage).toEqual(plain);
  expect(after([[a]], { ...DEFAULT_TARIFF, minCachedTokens: 4096 }).send([a], 0).usage).toEqual(plain);
});

test.each([
  ["claude-sonnet-4-6", HOUR, { ttlMs: HOUR, cacheWrite: 6 }],
  ["gpt-6.2-sol", 5 * MINUTE, { ttlMs: 30 * MINUTE, cacheWrite: 2.5 }],
  ["gpt-6.2-sol", 12 * HOUR, { ttlMs: 12 * HOUR, cacheWrite: 5 }],
  ["gpt-5.4", 24 * HOUR, { ttlMs: 24 * HOUR, cacheWrite: 2.5 }],
  ["gpt-4", HOUR, { ttlMs: 0 }],
])("%s, asked for a lifetime of %d ms, gives %j", (model, ttlMs, expected) => {
  expect(withLifetime(tariffOf(model), ttlMs)).toMatchObject(expected);
});

test("past the long-context step, input and output each rise by their own factor", () => {
  const price = (input) => priceOf({ input, cacheRead: 0, cacheWrite: 0, output: 10 }, tariffOf("gpt-6.2-sol"));
  expect(price(272_000)).toBe(272_000 * 2 + 10 * 10);
  expect(price(272_001)).toBe(272_001 * 4 + 10 * 15);
});

test("a long lifetime costs its premium, and does not reach back over what was written with the short one", () => {
  const readAfterPause = (...plans) => {
    const cache = new PromptCache(DEFAULT_TARIFF, (message) => message, 2000);
    const [first] = plans.map((plan, at) => cache.send([a, b].slice(0, at + 1), at, plan));
    return [costOfUse(first, 0, DEFAULT_TARIFF), cache.send([a, b, c], 30 * MINUTE).usage.cacheRead];
  };
  expect(readAfterPause({ ttlMs: HOUR }, { ttlMs: HOUR })).toEqual([2010 * 2, 2030]);
  expect(readAfterPause({ systemTtlMs: HOUR }, { ttlMs: HOUR })).toEqual([2000 * 2 + 10 * 1.25, 2000]);
  expect(readAfterPause({}, { ttlMs: HOUR })).toEqual([2010 * 1.25, 0]);
});
