import { estimateTokens } from "@contextclaw/core";
import { expect, it } from "vitest";
import { historyBudget } from "./history-budget.ts";

const turn = (chars: number) => [
  { role: "user", content: "Go." },
  { role: "toolResult", content: [{ type: "text", text: "x".repeat(chars) }] },
];

it("keeps room for a turn as large as the largest recent one", () => {
  const small = [...turn(10), ...turn(10)];
  const usual = historyBudget(100_000, small);
  expect(usual).toBeGreaterThan(90_000);
  const room = usual - historyBudget(100_000, [...turn(100_000), ...small]);
  expect(room / estimateTokens("x".repeat(100_000))).toBeCloseTo(1, 1);
  expect(historyBudget(100_000, [...turn(100_000), ...turn(10), ...small])).toBe(usual);
});

it("leaves the history at least half of the budget", () => {
  expect(historyBudget(100_000, turn(1_000_000))).toBe(50_000);
  expect(historyBudget(undefined, turn(10))).toBeUndefined();
});
