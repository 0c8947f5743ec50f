import { expect, it } from "vitest";
import { spendingLines } from "./spending.ts";

const NONE = { input: 0, cacheRead: 0, cacheWrite: 0, cacheWrite1h: 0, output: 0 };
const call = (time: string, dollars: number, more = {}) => ({
  at: Date.parse(time),
  recorded: true,
  tokens: { ...NONE, cacheWrite: 1000 },
  cost: { ...NONE, cacheWrite: dollars },
  context: { "system-prompt": 800 },
  ...more,
});
const lines = (calls, proposals = [], timeZone = "UTC") =>
  spendingLines([{ calls }], proposals, { now: Date.parse("2026-03-02T12:00Z"), timeZone });

it("counts days and months in the user's time zone", () => {
  const calls = [call("2026-02-28T20:00Z", 4), call("2026-03-01T20:00Z", 2), call("2026-03-02T11:00Z", 1)];
  expect(lines(calls).slice(0, 2)).toEqual(["Today: $1.00", "This month: $3.00"]);
  expect(lines(calls, [], "Asia/Tokyo").slice(0, 2)).toEqual(["Today: $3.00", "This month: $7.00"]);
});

it("says what was saved, and a loss as a loss", () => {
  const today = (cost) => lines([call("2026-03-02T11:00Z", 1, { withoutEngine: { cost } })])[0];
  expect([today(4), today(0.5)]).toEqual([
    "Today: $1.00. ContextClaw saved about $3.00",
    "Today: $1.00. ContextClaw added about $0.50",
  ]);
});

it("names the largest cause, and first what lowers the bill for free", () => {
  const chat = call("2026-03-02T11:00Z", 10);
  const calls = [chat, call("2026-03-02T11:30Z", 9, { timed: true })];
  expect(lines([chat])[2]).toMatch(/system prompt and the tools, \$8.00 this month. `\/context list`/);
  expect(lines(calls, [{ saving: 5 }])[2]).toMatch(
    /heartbeats and cron jobs, \$9.00 .*--apply` would save about \$5.00/,
  );
  expect(lines(calls, [{ saving: 5, givesUp: "Much." }])[2]).toMatch(/optimize` lists/);
});

it("names a model that has no price", () => {
  expect(lines([call("2026-03-02T11:00Z", 0, { cost: undefined, model: "mine" })]).at(-1)).toContain(
    "mine has no price",
  );
});
