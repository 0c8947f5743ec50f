import { HOUR, MINUTE } from "@contextclaw/core";
import { expect, it } from "vitest";
import { ProviderCache } from "./provider-cache.ts";

/** Each block is 100 tokens. */
const start = () => new ProviderCache((text) => (text ? 97 : 0));
const block = (text, ttl?) => ({ type: "text", text, ...(ttl && { cache_control: { type: "ephemeral", ttl } }) });
const request = (texts, ttl = "5m", model = "a") => ({
  protocol: "anthropic",
  body: {
    model,
    system: [block("system", ttl)],
    messages: texts.map((text, at) => ({ role: "user", content: [block(text, at === texts.length - 1 && ttl)] })),
  },
});

it.each([
  ["a longer request", request(["a", "b", "c"]), MINUTE, 300],
  ["an edit", request(["a", "x", "c"]), MINUTE, 100],
  ["a request twenty blocks further", request(["a", "b", ..."cdefghijklmnopqrstuv"]), MINUTE, 100],
  ["a pause", request(["a", "b"]), 5 * MINUTE, 0],
  ["another model", request(["a", "b"], "5m", "b"), MINUTE, 0],
])("after %s, Anthropic reads what its rules say", (_, next, at, cacheRead) => {
  const cache = start();
  cache.bill(request(["a", "b"]), 0);
  expect(cache.bill(next, at).cacheRead).toBe(cacheRead);
});

it("a read renews the hour", () => {
  const cache = start();
  expect(cache.bill(request(["a"], "1h"), 0)).toEqual({ input: 0, cacheRead: 0, cacheWrite: 200, cacheWrite1h: 200 });
  for (const at of [0.9 * HOUR, 1.8 * HOUR]) expect(cache.bill(request(["a"], "1h"), at).cacheRead).toBe(200);
});

it("OpenAI reads the opening and an earlier request's end, and never the instructions", () => {
  const cache = start();
  const input = (...texts) => [
    { role: "developer", content: "system" },
    ...texts.map((content) => ({ role: "user", content })),
  ];
  const bill = (at, ...texts) =>
    cache.bill({ protocol: "responses", body: { instructions: "late", input: input(...texts) } }, at);
  bill(0, "a", "b");
  expect(bill(MINUTE, "a", "b", "c")).toMatchObject({ input: 97, cacheRead: 300, cacheWrite: 100 });
  expect(bill(2 * MINUTE, "a", "x").cacheRead).toBe(100);
});
