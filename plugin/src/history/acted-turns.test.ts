import { expect, it } from "vitest";
import { withActedTurns } from "./acted-turns.ts";

const turn = (request: string, timestamp: number) => [
  { role: "user", content: request },
  { role: "assistant", content: `Reply ${timestamp}`, timestamp },
];
const [first, acted, last] = [turn("Hello.", 1), turn("[OpenClaw heartbeat poll]", 2), turn("Bye.", 3)];

it("puts a timed turn that the host dropped back in its place", () => {
  expect(withActedTurns([...first, ...last], [...first, ...acted, ...last])).toEqual([...first, ...acted, ...last]);
});

it.each([[[]], [last]])("puts one back that came before the first reply", (later) => {
  expect(withActedTurns(later, [...acted, ...later])).toEqual([...acted, ...later]);
  const summary = { role: "compactionSummary", summary: "So far." };
  expect(withActedTurns([summary, ...later], [summary, ...acted, ...later])).toEqual([summary, ...acted, ...later]);
});

it.each([
  ["a turn of the user's", [...first, ...last], [...first, ...turn("Secret.", 2), ...last]],
  ["a turn from before the history's start", last, [...first, ...acted, ...last]],
  ["a turn that is there", [...first, ...acted], [...first, ...acted]],
])("does not add %s", (_, history, whole) => {
  expect(withActedTurns(history, whole)).toBe(history);
});
