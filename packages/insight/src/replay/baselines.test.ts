import { textOf } from "@contextclaw/core";
import { expect, test } from "vitest";
import { BASELINES } from "./baselines.ts";
import { exchange, stretchOf, tariff, tokens, user } from "./testing/conversation.ts";

const history = (results, size) => [
  user("go"),
  ...Array.from({ length: results }, () => exchange("exec", {}, tokens(size))).flat(),
];
const sizes = (view) =>
  view.filter((message) => message.role === "toolResult").map((message) => textOf(message).length);
const CLEARED = "[Old tool result content cleared]".length;

test("keep-last-10 clears all but ten results", () => {
  const view = BASELINES["keep-last-10"]().assemble({ messages: history(12, 100), now: 0 });
  expect(sizes(view)).toEqual([CLEARED, CLEARED, ...Array(10).fill(100)]);
});

test("OpenClaw's pruning waits for a cold cache, trims, and spares the last three replies", () => {
  const messages = history(5, 15_000);
  const policy = BASELINES["openclaw-pruning"](stretchOf(messages), tariff);
  policy.assemble({ messages: messages.slice(0, 1), now: 0 });
  expect(sizes(policy.assemble({ messages, now: 1000 }))).toEqual(Array(5).fill(15_000));
  expect(sizes(policy.assemble({ messages, now: 400_000 }))).toEqual([3005, 3005, 15_000, 15_000, 15_000]);
});

test("OpenClaw's pruning clears when trimming leaves half the window full", () => {
  const messages = history(4, 40_000);
  const view = BASELINES["openclaw-pruning"](stretchOf(messages), tariff).assemble({ messages, now: 0 });
  expect(sizes(view)).toEqual([CLEARED, 40_000, 40_000, 40_000]);
});

test("server-side clearing starts past 60,000 tokens, and then holds its line", () => {
  const messages = history(8, 10_000);
  const policy = BASELINES["server-clearing"](stretchOf(messages));
  const cleared = (results) =>
    sizes(policy.assemble({ messages: messages.slice(0, 1 + 2 * results), now: 0 })).filter((size) => size === CLEARED)
      .length;
  expect([6, 7, 8].map(cleared)).toEqual([0, 4, 4]);
});
