import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fileText, MINUTE, reply, START, sessionOf, step, usage, user } from "../testing/transcripts.ts";
import { abridge } from "./abridge.ts";
import { totalOf } from "./buckets.ts";
import { buildLedger } from "./build-ledger.ts";

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

test("the split by type adds up to the recorded input and its cost", () => {
  const size = fc.nat(60_000);
  const steps = fc.array(fc.tuple(fc.nat(40), size, size, size), { minLength: 1, maxLength: 12 });
  const property = fc.property(steps, (all) => {
    const messages = all.flatMap(([lines, ...used], at) =>
      step("read", { path: "a.ts" }, fileText(lines), usage(...used, 1), START + at),
    );
    const { byType, sums } = buildLedger(sessionOf([user("Go"), ...messages]));
    const shares = Object.values(byType);
    expect(
      Math.abs(sum(shares.map(({ tokens }) => tokens)) - totalOf(sums.tokens) + sums.tokens.output),
    ).toBeLessThanOrEqual(all.length);
    expect(sum(shares.map(({ cost }) => cost))).toBeCloseTo(totalOf(sums.cost) - sums.cost.output, 4);
  });
  fc.assert(property, { seed: 1 });
});

test("an item is written once and then read, until the compaction", () => {
  const text = fileText(300);
  const stretch = (size: number) => [
    user("Go"),
    ...step("read", { path: "a.ts" }, text, usage(0, 0, 5000, 1)),
    reply(usage(0, 5000, size, 1)),
    reply(usage(0, 5000 + size, 2, 1)),
    reply(usage(0, 5002 + size, 2, 1)),
  ];
  const size = sum(
    buildLedger(sessionOf(stretch(0)))
      .items.slice(1, 3)
      .map(({ tokens }) => tokens),
  );
  const item = buildLedger(sessionOf(stretch(size), [user("On"), reply(usage(0, 5000, 9, 1))])).items[2];
  expect(item).toMatchObject({
    type: "tool-file-read",
    sends: 3,
    carriedTokens: 3 * item.tokens,
    read: { lines: 300, ranged: false },
  });
  expect(item.firstCost / item.tokens).toBeCloseTo(3.75e-6, 8);
  expect(item.cost / item.tokens).toBeCloseTo(3.75e-6 + 2 * 0.3e-6, 8);
});

const first = reply(usage(0, 0, 50_000, 1));
const rewrite = usage(0, 10_000, 41_000, 1);
const later = (minutes: number) => START + minutes * MINUTE;

test.each([
  ["expired", [[first, reply(rewrite, later(6))]]],
  ["prefix-changed", [[first, reply(rewrite, later(4))]]],
  ["prefix-changed", [[reply({ ...first.usage, cacheWrite1h: 50_000 }), reply(rewrite, later(50))]]],
  ["model-changed", [[first, reply(rewrite, START, { model: "claude-opus-4-6" })]]],
  ["compaction", [[first], [reply(usage(0, 0, 9000, 1))]]],
  ["history-edited", [[first, reply(usage(0, 10_000, 20_000, 1))]]],
  ["provider", [[reply(usage(40_000, 10_000, 0, 1)), reply(usage(51_000, 0, 0, 1))]]],
  ["no-cache", [[reply(usage(50_000, 0, 0, 1)), reply(usage(51_000, 0, 0, 1))]]],
  [undefined, [[first, reply(usage(0, 50_000, 90_000, 1), later(6))]]],
])("a miss is put down to %s (%#)", (cause, stretches) => {
  expect(buildLedger(sessionOf(...stretches)).calls.map(({ miss }) => miss?.cause)).toEqual([undefined, cause]);
});

test("a miss costs what was written again, less what reading it would have", () => {
  const { miss } = buildLedger(sessionOf([first, reply(rewrite, later(6))])).calls[1];
  expect(miss).toEqual({
    cause: "expired",
    tokens: 40_000,
    idleMs: 6 * MINUTE,
    extraCost: expect.closeTo(40_000 * 3.45e-6, 9),
  });
});

test("a time range enters only its calls, which still know what came before", () => {
  const session = sessionOf([first, reply(rewrite, later(6)), reply(rewrite, later(9))]);
  const { calls, sums } = buildLedger(session, { since: later(6), until: later(9) });
  expect(calls).toMatchObject([{ miss: { cause: "expired" } }]);
  expect(sums.tokens.cacheWrite).toBe(41_000);
});

test("replies without usage are estimated apart, and never priced", () => {
  const { sums } = buildLedger(sessionOf([user(fileText(50)), reply(undefined)]));
  expect([sums.calls, totalOf(sums.tokens), totalOf(sums.cost), sums.estimated.calls]).toEqual([0, 0, 0, 1]);
  expect(sums.estimated.tokens).toBeGreaterThan(400);
});

test("a long history keeps each result with its call, and abridging it changes no figure", () => {
  const messages = Array.from({ length: 300 }, (_, at) =>
    step("read", { path: `${at}.ts` }, fileText(20), usage(9, 0, 0, 1), START + at),
  ).flat();
  const figures = () =>
    buildLedger(sessionOf([user("Go"), ...messages]))
      .items.filter(({ part }) => part === "result")
      .map(({ path, tokens, read }) => [path, tokens, read?.lines]);
  const whole = figures();
  expect(whole.map(([path]) => path)).toEqual(Array.from({ length: 300 }, (_, at) => `${at}.ts`));
  for (const message of messages) abridge(message);
  expect(messages[1].content[0].text.length).toBeLessThan(200);
  expect(figures()).toEqual(whole);
});

test("an advisor is billed at its own model's prices, and is no part of the window", () => {
  const advised = (model: string) => {
    const used = { ...usage(10_000, 0, 0, 400), sideCalls: [{ ...usage(50_000, 0, 0, 2000), model }] };
    return buildLedger(sessionOf([user("Go"), reply(used)]));
  };
  const { calls, sums, byType } = advised("claude-opus-4-7");
  expect(calls[0].promptTokens).toBe(10_000);
  expect(sums.tokens).toMatchObject({ input: 60_000, output: 2400 });
  expect(totalOf(sums.cost)).toBeCloseTo(0.036 + 0.3);
  expect(sum(Object.values(byType).map(({ cost }) => cost))).toBeCloseTo(totalOf(sums.cost) - sums.cost.output);

  const unknown = advised("in-no-price-list").sums;
  expect(unknown).toMatchObject({ calls: 2, unpricedCalls: 1 });
  expect(totalOf(unknown.cost)).toBeCloseTo(0.036);
});

test("thinking without its text weighs by its signature, also once it is abridged", () => {
  const thinking = { type: "thinking", thinking: "", thinkingSignature: "Qm9v".repeat(1300) };
  const messages = [user("Go"), reply(undefined, START, { content: [thinking] })];
  const weight = () => buildLedger(sessionOf(messages)).items[1].tokens;
  expect(weight()).toBe(1000);
  abridge(messages[1]);
  expect(weight()).toBe(1000);
});
