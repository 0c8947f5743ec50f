import { expect, test } from "vitest";
import { reply, sessionOf, usage, user } from "../testing/transcripts.ts";
import { totalOf } from "./buckets.ts";
import { buildLedger } from "./build-ledger.ts";

const asking = (tokens: number) => [user("Go"), reply(usage(0, tokens - 500, 500, 0))];

/** Each call's system prompt and what is unrecorded, in thousands of tokens. */
function splitOf(more: object, ...sizes: number[]) {
  const { calls, byType, sums } = buildLedger({ ...sessionOf(...sizes.map(asking)), ...more });
  expect(Object.values(byType).reduce((sum, { cost }) => sum + cost, 0)).toBeCloseTo(totalOf(sums.cost), 5);
  return calls.map(({ context }) =>
    [context["system-prompt"], context.unrecorded].map((n = 0) => Math.round(n / 1000)),
  );
}

const stating = (tokens: number) => [
  { kind: "system", name: "system prompt", tokens: 2000 },
  { kind: "tools", name: "built-in tools", tokens },
  { kind: "memory", name: "AGENTS.md", tokens: 9000, inHistory: true },
];

test.each([
  ["a plausible size is the system prompt", {}, 45_000, [45, 0]],
  ["what exceeds any plausible size is not", {}, 150_000, [60, 90]],
  ["unless the stated parts are that large", { prefix: stating(80_000) }, 90_000, [90, 0]],
  ["a resumed session has the parts that it states", { resumed: true, prefix: stating(8000) }, 45_000, [10, 35]],
  ["or else what is usual for its host", { resumed: true, format: "claude-code" }, 45_000, [25, 20]],
])("beyond the messages, %s", (_, more, size, split) => {
  expect(splitOf(more, size)).toEqual([split]);
});

test("a compaction ends the unseen history, and shows how large the system prompt was", () => {
  expect(splitOf({ resumed: true }, 150_000, 31_000).flat()).toEqual([31, 119, 31, 0]);
  expect(splitOf({ part: 2 }, 150_000, 31_000).flat()).toEqual([0, 150, 31, 0]);
});

test("what a host adds unseen after a compaction is no system prompt", () => {
  expect(splitOf({}, 20_000, 31_000).flat()).toEqual([20, 0, 20, 11]);
});
