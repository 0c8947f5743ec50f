import { expect, test } from "vitest";
import { buildLedger } from "../ledger/build-ledger.ts";
import { reply, START, sessionOf, step, usage, user } from "../testing/transcripts.ts";
import { summaryOf } from "./session-summary.ts";
import { compareSnapshots, snapshotOf } from "./snapshot.ts";

const snapshot = (messages) => snapshotOf([summaryOf(buildLedger(sessionOf(messages)))], START);
const plain = [user("Go"), reply(usage(0, 90_000, 0, 10))];
const recalling = [
  user("Go"),
  ...step("contextclaw_recall", { id: "x" }, "text", usage(0, 0, 20_000, 10), START + 1),
  reply(usage(0, 20_000, 0, 10)),
];

test("fewer tokens with more calls or a higher cost is flagged", () => {
  const { change, flags, since } = compareSnapshots(snapshot(plain), snapshot(recalling));
  expect(change).toMatchObject({ calls: 1, recalls: 1, tokens: -49_990, cost: expect.closeTo(0.05415, 9) });
  expect(flags.map(({ kind }) => kind)).toEqual(["fewer-tokens-more-calls", "fewer-tokens-higher-cost"]);
  expect(since).toBeUndefined();
  expect(compareSnapshots(snapshot(recalling), snapshot(plain)).flags).toEqual([]);
});

test("a session that has grown is judged by what came since", () => {
  const { since, flags } = compareSnapshots(snapshot(plain), snapshot([...plain, ...recalling]));
  expect(since).toMatchObject({ turns: 1, calls: 2, tokens: 40_020 });
  expect(flags[0].message).toContain("more calls per turn");
});

test("a quieter week does not hide more calls per turn", () => {
  const { change, flags } = compareSnapshots(snapshot([...plain, ...plain, ...plain]), snapshot(recalling));
  expect(change.calls).toBe(-1);
  expect(flags[0].message).toContain("more calls per turn");
});

test("a cost that is known in part is not compared", () => {
  const unpriced = snapshot([...recalling, reply(usage(5), START, { model: "home-made" })]);
  expect(compareSnapshots(snapshot(plain), unpriced).change.cost).toBeNull();
});
