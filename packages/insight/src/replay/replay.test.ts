import { estimateTokens } from "@contextclaw/core";
import { expect, test } from "vitest";
import { buildLedger } from "../ledger/build-ledger.ts";
import { sessionOf } from "../testing/transcripts.ts";
import { compareContenders } from "./compare-contenders.ts";
import { LatestCalls } from "./latest-calls.ts";
import { replay } from "./replay.ts";
import { prepareStretch } from "./stretch.ts";
import { exchange, say, tariff, user } from "./testing/conversation.ts";

const HOUR = 3_600_000;
const log = (turn) => Array.from({ length: 200 }, (_, line) => `job ${turn} finished step ${line}`).join("\n");

/** Twelve turns, two hours apart: every turn starts on a cold cache. */
const conversation = (reply = {}) =>
  Array.from({ length: 12 }, (_, turn) => [
    user(`Run job ${turn}`, (turn + 1) * 2 * HOUR),
    ...exchange("exec", { command: `run-job ${turn}` }, log(turn)),
    say("Done."),
  ])
    .flat()
    .map((message) => (message.role === "assistant" ? { ...message, ...reply } : message));

function compare(messages) {
  const [latest, session] = [new LatestCalls(), sessionOf(messages)];
  latest.add(session, buildLedger(session));
  return compareContenders(latest.excerpts);
}

test("the engine lowers the bill, and under observe it is exactly that of no engine", async () => {
  const stretches = [prepareStretch({ messages: conversation() }, estimateTokens)];
  const run = (contender) => replay(stretches, { tariff, contender });
  const without = await run({ baseline: "none" });
  expect((await run({ settings: {}, cadence: "turn" })).cost).toBeLessThan(without.cost * 0.8);
  expect(await run({ settings: { observe: true }, cadence: "turn" })).toEqual(without);
});

test("a known model is priced in dollars, and checked against its recorded usage", async () => {
  const usage = { input: 1000, cacheRead: 0, cacheWrite: 0, output: 100 };
  const { unit, calls, fidelity, outcomes } = await compare(conversation({ model: "claude-sonnet-4-5", usage }));
  expect({ unit, calls }).toEqual({ unit: "usd", calls: 24 });
  expect(fidelity.recorded).toEqual({ tokens: 24_000, cost: expect.closeTo((24 * (1000 * 3 + 100 * 15)) / 1e6, 9) });
  const [short, long] = outcomes.filter(({ engine }) => engine === "none");
  expect([short.bill, long.bill]).toEqual([1, 1]);
  expect(long.cost).toBeGreaterThan(short.cost);
});

test("an unknown model gets ratios, and no invented price", async () => {
  const comparison = await compare(conversation({ model: "home-made" }));
  expect(comparison).toMatchObject({ unit: "input-tokens", unpricedModels: ["home-made"] });
  expect(comparison.fidelity).toBeUndefined();
});
