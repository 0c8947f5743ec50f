import { expect, test } from "vitest";
import { readTranscripts } from "../read/read-sessions.ts";
import { converse } from "../testing/converse.ts";
import { MINUTE, openClaw, reply, START, tempHome, usage, user } from "../testing/transcripts.ts";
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

test("heartbeats that were sent a brief are told from the chat, and their saving is known to within 2%", async () => {
  const { ledger, net, truth } = await run({}, { beats: 5, can: { skipIdle: true } }, { skipsIdle: true });
  const briefed = ledger.calls.filter((call) => call.briefed);
  expect([briefed.length, briefed.every(({ timed }) => timed)]).toEqual([60, true]);
  expect(Math.abs(net / truth - 1)).toBeLessThan(0.02);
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

test.each([
  ["folds", { preset: "balanced" }, 60],
  ["so many folds that the journal has let the first ones' stubs go", { models: { "*": { cacheWrite: 0 } } }, 150],
])("with %s, the history without the engine is known to within 2%%", async (_, settings, turns) => {
  const script = { turns, can: { fold: true } };
  const { session, journal } = await converse(settings, script);
  const { calls, engine } = buildLedger(session, { journal, tokenBudget: 1e9 });
  const whole = buildLedger((await converse(undefined, script)).session).calls;
  expect(journal.some(({ compacted }) => compacted)).toBe(turns > 100);
  expect(engine.sweeps.every(({ items }) => items > 0)).toBe(true);
  for (const [at, { withoutEngine }] of calls.entries())
    expect(Math.abs(withoutEngine.promptTokens / whole[at].promptTokens - 1)).toBeLessThan(0.02);
});

test("without the engine the host compacts at its limit, pays for that, and grows again", async () => {
  const { ledger } = await run({ preset: "balanced" }, { turns: 60, can: { fold: true } }, { tokenBudget: 60_000 });
  const without = ledger.calls.map(({ withoutEngine }) => withoutEngine);
  const at = without.findIndex(({ promptTokens }, index) => promptTokens < without[index - 1]?.promptTokens);
  expect(without[at - 1].promptTokens).toBeGreaterThan(55_000);
  expect(without[at].promptTokens).toBeLessThan(30_000);
  expect(without[at].cost).toBeGreaterThan(3 * without[at - 1].cost);
  expect(without[at + 4].promptTokens).toBeGreaterThan(without[at].promptTokens);
});

test("a keep-alive is billed, and a hit that only it made possible is credited", async () => {
  const repeated = usage(0, 50_000, 0, 0);
  const lines = openClaw([
    user("One", START),
    reply(usage(0, 0, 50_000, 10), START),
    user("Two", START + 7 * MINUTE),
    { ...reply(usage(0, 50_000, 0, 10), START + 7 * MINUTE), clientTtlMs: 5 * MINUTE },
  ])
    .trim()
    .split("\n");
  const savingsOf = async (entries) => {
    const [session] = await Array.fromAsync(readTranscripts([tempHome().write("s.jsonl", entries.join("\n"))]));
    const { engine, sums } = buildLedger(session, { journal: [], canRecall: false });
    return { net: engine.savings.money.net, cost: costOf(sums) };
  };
  const free = await savingsOf(lines);
  const paid = await savingsOf(
    lines.toSpliced(3, 0, JSON.stringify({ type: "keep_alive", parentId: JSON.parse(lines[2]).id, usage: repeated })),
  );
  expect(paid.cost).toBeGreaterThan(free.cost);
  expect(free.net - paid.net).toBeCloseTo(paid.cost - free.cost, 6);
  expect(paid.net).toBeGreaterThan(5 * (paid.cost - free.cost));
});

test("what the host adds to a small window is not taken for a denser tokenizer", async () => {
  const { session, journal } = await converse({ preset: "classic" });
  const without = () => buildLedger(session, { journal }).calls.at(-2).withoutEngine.promptTokens;
  const before = without();
  session.stretches[0].messages.at(-3).usage.input += 1000;
  expect(without() - before).toBe(1000);
});
