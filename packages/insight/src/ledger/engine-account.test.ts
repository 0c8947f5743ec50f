import { expect, test } from "vitest";
import { converse } from "../testing/converse.ts";
import { buildLedger } from "./build-ledger.ts";
import { costOf } from "./sums.ts";

async function run(settings, script = {}, options = {}) {
  const { session, journal } = await converse(settings, script);
  const ledger = buildLedger(session, { journal, ...options });
  const without = buildLedger((await converse(undefined, script)).session);
  return { ledger, without, ...ledger.engine.savings.money, truth: costOf(without.sums) - costOf(ledger.sums) };
}

test("net savings equal the difference between the bills with and without the engine", async () => {
  const { ledger, without, net, truth } = await run({ preset: "balanced" }, { pauseBefore: 8 });
  expect(truth).toBeGreaterThan(0.01);
  expect(net).toBeCloseTo(truth, 3);
  expect(ledger.calls.at(-1).withoutEngine.promptTokens).toBe(without.calls.at(-1).promptTokens);
});

test("sweeping a warm cache at every turn saves tokens and shows as a loss", async () => {
  const { ledger, net, truth, rewrites } = await run({ preset: "classic", rules: [{ digestAfter: { turns: 5 } }] });
  expect(ledger.engine.savings.tokens).toBeGreaterThan(0);
  expect(rewrites).toBeGreaterThan(0);
  expect(truth).toBeLessThan(0);
  expect(net).toBeCloseTo(truth, 3);
});

test("a recall is charged its request and its text", async () => {
  const { net, truth, recalls } = await run({ preset: "balanced" }, { pauseBefore: 8, recallAt: 10 });
  expect(recalls).toBeGreaterThan(0.01);
  expect(net).toBeCloseTo(truth, 3);
});

test("what was only observed saves nothing", async () => {
  const { ledger, net } = await run({ observe: true }, { pauseBefore: 8 });
  expect(ledger.engine.sweeps[0].observed).toBe(true);
  expect(net).toBeLessThanOrEqual(0);
});

test("no credit is taken for a history that would not have fitted the window", async () => {
  const { ledger, net, truth } = await run({ preset: "balanced" }, { pauseBefore: 8 }, { tokenBudget: 30_000 });
  for (const call of ledger.calls)
    expect(call.withoutEngine.promptTokens).toBeLessThanOrEqual(Math.max(30_000, call.promptTokens));
  expect(net).toBeLessThan(truth);
});

test("what the host adds to a small window is not taken for a denser tokenizer", async () => {
  const { session, journal } = await converse({ preset: "classic" });
  const without = () => buildLedger(session, { journal }).calls.at(-2).withoutEngine.promptTokens;
  const before = without();
  session.stretches[0].messages.at(-3).usage.input += 1000;
  expect(without() - before).toBe(1000);
});
