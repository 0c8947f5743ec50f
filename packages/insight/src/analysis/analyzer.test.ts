import { expect, test } from "vitest";
import { buildLedger } from "../ledger/build-ledger.ts";
import { fileText, reply, START, sessionOf, step, usage, user } from "../testing/transcripts.ts";
import { Analyzer } from "./analyzer.ts";

function analyze(...sessions) {
  const analyzer = new Analyzer({ top: 3, lines: 350, ceiling: true });
  for (const session of sessions) analyzer.add(buildLedger(session));
  return analyzer.finish();
}

test("an unknown model adds its tokens and no money", () => {
  const unknown = sessionOf([reply(usage(5, 6, 7, 8), START, { model: "home-made" })]);
  expect(analyze(unknown)).toMatchObject({ cost: null, totals: { calls: 1, ...usage(5, 6, 7, 8) } });
  const { cost, byModel, pricing } = analyze(unknown, sessionOf([reply(usage(100_000, 0, 0, 0))]));
  expect(cost.total).toBeCloseTo(0.3, 9);
  expect(byModel[1]).toMatchObject({ model: "home-made", cost: null });
  expect(pricing).toEqual({ recorded: 0, list: 1, unknown: 1 });
});

test("a small early item can cost more to carry than a large late one", () => {
  const steps = Array.from({ length: 30 }, (_, at) =>
    step("read", { path: `${at}.ts` }, fileText(at === 0 ? 100 : at === 28 ? 400 : 1), undefined, START + at),
  );
  expect(analyze(sessionOf(steps.flat())).estimated.carried.slice(0, 2)).toMatchObject([
    { label: "read 0.ts", sends: 29 },
    { label: "read 28.ts", sends: 1 },
  ]);
});

test("the fifths are the means of the first and the last calls", () => {
  const { fifths } = analyze(sessionOf(Array.from({ length: 10 }, (_, at) => reply(usage(1000 * (at + 1))))));
  expect(fifths).toEqual({
    first: { promptTokens: 1500, cost: expect.closeTo(0.0045, 9) },
    last: { promptTokens: 9500, cost: expect.closeTo(0.0285, 9) },
  });
});

test("the ceiling counts whole text files over the limit, up to the compaction", () => {
  const reads = [
    ["read", { path: "large.ts" }, fileText(351)],
    ["read", { path: "limit.ts" }, `${fileText(350)}\n`],
    ["read", { path: "ranged.ts", offset: 5 }, fileText(900)],
    ["read", { path: "paper.pdf" }, fileText(900)],
    ["exec", { command: "sed -n 1,900p part.ts" }, fileText(900)],
    ["exec", { command: "npm test" }, fileText(900)],
  ].flatMap(([name, args, text], at) => step(name, args, text, usage(0, 10_000 * at, 10_000, 9), START + at));
  const kept = reads.slice(0, 2).map((message) => ({ ...message, inherited: true }));
  const last = reply(usage(0, 60_000, 10_000, 9));
  const { ceiling } = analyze(sessionOf([user("Go"), ...reads, last], [...kept, last])).estimated;
  expect(ceiling).toMatchObject({ fileReads: 4, largeReads: 1, carried: { tokens: 6 * ceiling.once.tokens } });
  expect(ceiling.carried.cost).toBeGreaterThan(ceiling.once.cost);
  expect(ceiling.roundTrips.cost).toBeGreaterThan(0);
});
