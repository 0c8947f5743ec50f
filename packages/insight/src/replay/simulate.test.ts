import { expect, test } from "vitest";
import { BASELINES } from "./baselines.ts";
import { simulate } from "./simulate.ts";
import { exchange, say, stretchOf, tariff, tokens, user } from "./testing/conversation.ts";

const run = (stretch, options = {}) =>
  simulate({ stretches: [stretch], tariff, cadence: "step", policy: BASELINES.none(), ...options });
const POINTER = "cc_0123456789ab";
const LINE = "const total = price * quantity;";

/** Replaces the history's first result once a reply has followed it. */
const evictFirst = {
  assemble: ({ messages }) =>
    messages.map((message, index) => (index === 2 && messages.length > 3 ? { ...message, content: POINTER } : message)),
};

test("a bill worked out by hand: a write, then a read and a write, and the output", async () => {
  const usage = { input: 1100, cacheRead: 0, cacheWrite: 0, output: 30 };
  const bill = await run(stretchOf([user(tokens(100)), say(tokens(10), { usage }), user(tokens(50)), say(tokens(4))]));
  const cost = 1100 * 1.25 + 30 * 5 + (1100 * 0.1 + 60 * 1.25 + 4 * 5);
  expect(bill).toEqual({ cost, tokens: 2260, calls: 2, recalls: 0, rewrites: 0, compactions: 0 });
});

test("a long-context price step multiplies the requests above it", async () => {
  const stretch = stretchOf([user(tokens(100)), say("a"), user(tokens(100)), say("b")]);
  const bill = await run(stretch, { tariff: { ...tariff, longContext: { tokens: 150, multiplier: 2 } } });
  expect(bill.cost).toBe(125 + 2 * (10 + 125));
});

test("fewer tokens can cost more, because of the rewrite", async () => {
  const stretch = stretchOf([
    user("go"),
    ...exchange("exec", {}, tokens(10)),
    user(tokens(1000)),
    say("a"),
    user("more"),
    say("b"),
  ]);
  const evictLate = {
    assemble: (request) => (request.messages.length > 4 ? evictFirst.assemble(request) : request.messages),
  };
  const [without, withPolicy] = [await run(stretch), await run(stretch, { policy: evictLate })];
  expect(withPolicy.tokens).toBeLessThan(without.tokens);
  expect(withPolicy.cost).toBeGreaterThan(without.cost);
  expect(withPolicy.rewrites).toBe(1);
});

test("editing a line that is no longer shown costs one recall of its pointer, and only one", async () => {
  const edit = () => exchange("edit", { oldText: LINE }, "ok");
  const stretch = stretchOf([
    user("go"),
    ...exchange("read", {}, `${LINE}\n${tokens(500)}`),
    ...exchange("exec", {}, "ok"),
    ...edit(),
    ...edit(),
  ]);
  const views = [];
  const bill = await run(stretch, { policy: evictFirst, onCall: ({ view }) => void views.push(view) });
  expect(bill).toMatchObject({ calls: 4, recalls: 1, tokens: 3 * 500 });
  expect(views.at(-1)[5].content[0]).toMatchObject({ name: "contextclaw_recall", arguments: { id: POINTER } });
  expect((await run(stretch)).recalls).toBe(0);
});

test("in turn cadence the policy is asked once per user message, which it gets as the prompt", async () => {
  const asked = [];
  const policy = { assemble: ({ messages, prompt }) => asked.push([messages.length, prompt]) && messages };
  await run(stretchOf([user("one"), ...exchange("exec", {}, "ok"), say("a"), user("two"), say("b")]), {
    policy,
    cadence: "turn",
  });
  expect(asked).toEqual([
    [0, "one"],
    [4, "two"],
  ]);
});

test("what admit removes is never sent, and later clearing has the last word", async () => {
  const stretch = stretchOf([user("go"), ...exchange("exec", {}, tokens(900)), say("a"), user("more"), say("b")]);
  const policy = { ...BASELINES.none(), admit: async (_call, result) => ({ ...result, content: tokens(9) }) };
  expect((await run(stretch, { policy })).tokens).toBe(18);
  expect((await run(stretch, { policy, afterwards: evictFirst })).tokens).toBe(9);
});

test("inherited history is free; it is still cached after a branch, and not after a compaction", async () => {
  const messages = [user(tokens(100)), say("a", { inherited: true }), user("again"), say("b")];
  expect(await run(stretchOf(messages, "branch"))).toMatchObject({ calls: 1, cost: 10 });
  expect(await run(stretchOf(messages, "compaction"))).toMatchObject({ calls: 1, cost: 125 });
});

test("a recorded compaction is charged to a view that grew as large, and spared one that stayed small", async () => {
  const before = stretchOf([user("go"), ...exchange("exec", {}, tokens(1000)), say("a"), user("on"), say("b")]);
  const after = stretchOf([{ role: "compactionSummary", summary: tokens(10) }, user("more"), say("c")], "compaction");
  const views = [];
  const play = (policy) =>
    simulate({
      stretches: [before, after],
      tariff,
      cadence: "step",
      policy,
      onCall: ({ view }) => void views.push(view),
    });

  const alone = await play(BASELINES.none());
  expect([alone.compactions, views.at(-1).length]).toEqual([1, 2]);
  expect(alone.cost - (await run(before)).cost).toBe(1000 * 0.1 + 10 * 5 + 10 * 1.25);
  expect([(await play(evictFirst)).compactions, views.at(-1).length]).toEqual([0, 7]);
});
