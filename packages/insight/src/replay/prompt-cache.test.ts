import { expect, test } from "vitest";
import { PromptCache } from "./prompt-cache.ts";
import { TARIFFS } from "./tariffs.ts";

const part = (tokens, blocks = 1) => ({ text: "", tokens, blocks });
const [a, b, c, d] = [part(10), part(20), part(40), part(80)];

function after(requests, tariff = TARIFFS["cache-5m"]) {
  const cache = new PromptCache(tariff, 1000);
  for (const request of requests) cache.send(request, 0);
  return cache;
}

test("a request that only grows reads all that was sent before, however much is appended", () => {
  expect(after([[a]]).send([a, part(5, 50)], 1)).toEqual({
    usage: { input: 0, cacheRead: 1010, cacheWrite: 5 },
    rewrote: false,
  });
});

test("after its lifetime the cache holds nothing, so a change breaks nothing", () => {
  expect(after([[a]]).send([b], 300_000)).toEqual({
    usage: { input: 0, cacheRead: 0, cacheWrite: 1020 },
    rewrote: false,
  });
});

test("an edit falls back to where an earlier request ended, not to the common prefix", () => {
  const requests = [[a], [a, b, c]];
  expect(after(requests).send([a, b, d], 1)).toEqual({
    usage: { input: 0, cacheRead: 1010, cacheWrite: 100 },
    rewrote: true,
  });
  expect(after(requests, TARIFFS["auto-prefix"]).send([a, b, d], 1).usage.cacheRead).toBe(1030);
});

test("an edit more than twenty blocks deep rewrites every message", () => {
  const requests = [[a], [a, b]];
  expect(after(requests).send([a, part(1, 20)], 1).usage.cacheRead).toBe(1010);
  expect(after(requests).send([a, part(1, 21)], 1).usage.cacheRead).toBe(1000);
});

test("without a cache every token is plain input", () => {
  expect(after([[a]], TARIFFS["no-cache"]).send([a], 0).usage).toEqual({ input: 1010, cacheRead: 0, cacheWrite: 0 });
});
