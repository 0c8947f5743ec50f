import { expect, test } from "vitest";
import { buildLedger } from "../ledger/build-ledger.ts";
import { LatestCalls } from "../replay/latest-calls.ts";
import { liveSession, turns } from "../testing/live-session.ts";
import { START } from "../testing/transcripts.ts";
import { review } from "./advise.ts";

const CLAUDE = { format: "claude-code", agent: "claude-code" };

function reviewOf(lives, { most, journal, ...options } = {}) {
  const latest = new LatestCalls(most);
  for (const { session } of [lives].flat()) latest.add(session, buildLedger(session, { journal }));
  return review(latest, options);
}

const adviceOn = async (lives, kind) => (await reviewOf(lives)).advice.filter((each) => each.kind === kind);

/** The promised saving is within 3% of what the provider bills less once the change is made. */
const expectSaving = (advice, before, after) =>
  expect(Math.abs(advice.cost / (before.bill - after.bill) - 1)).toBeLessThan(0.03);

test.each([
  ["another tokenizer, and hidden reasoning", turns(20), { scale: 1.5, hidden: 700 }],
  ["pauses", turns(20, { after: 9 }), {}],
  ["the long cache", [...turns(8, { after: 9 }), ...turns(3, { after: 90 })], { minutes: 60 }],
  ["no cache", turns(10), { minutes: 0 }],
  ["the unseen history of a resumed session", turns(10), { fixed: 150_000 }],
  ["a change of model", [...turns(8), ...turns(8, { model: "claude-sonnet-4-5" })], {}],
])("with nothing changed, the replay comes to the bill of a session with %s", async (_, script, setup) => {
  const live = liveSession(script, setup);
  const { replayed } = await reviewOf(live);
  expect(replayed.recorded).toBeCloseTo(live.bill, 6);
  expect(replayed.baseline / live.bill).toBeCloseTo(1, 2);
});

test("a compaction whose cost is recorded is charged that, and not a request of the replay's own", async () => {
  const [before, after] = [liveSession(turns(3)), liveSession(turns(3, { after: 10 }))];
  const [{ messages }] = before.session.stretches;
  messages.at(-1).usage.sideCalls = [{ input: 90_000, cacheRead: 0, cacheWrite: 0, output: 2000 }];
  const summary = { role: "compactionSummary", summary: "So far." };
  const stretches = [
    before.session.stretches[0],
    { cause: "compaction", messages: [summary, ...after.session.stretches[0].messages] },
  ];
  const { replayed } = await reviewOf({ session: { ...before.session, stretches } });
  expect(replayed.recorded).toBeCloseTo(before.bill + after.bill + 0.3, 6);
  expect(replayed.baseline / replayed.recorded).toBeCloseTo(1, 2);
});

test("the long cache is advised for pauses, with the host's own setting", async () => {
  const script = turns(12, { after: 10 });
  const [before, after] = [5, 60].map((minutes) => liveSession(script, { minutes, ...CLAUDE }));
  const [advice] = await adviceOn(before, "longer-cache");
  expectSaving(advice, before, after);
  expect(advice.finding).toMatch(/^11 pauses outlived/);
  expect(advice.action).toBe('Set "promptCacheTtl": "1h" in ~/.claude/settings.json.');
  expect(await adviceOn(after, "shorter-cache")).toEqual([]);
  const subAgent = liveSession(script, { ...CLAUDE, parentId: "lead" });
  expect((await adviceOn(subAgent, "longer-cache"))[0].action).toContain("subagentPromptCacheTtl");
  expect(await adviceOn(liveSession(script, { format: "gemini", agent: "gemini" }), "longer-cache")).toEqual([]);
});

test("a lifetime is weighed over all the sessions that it would reach", async () => {
  const paused = liveSession(turns(2, { after: 10 }), CLAUDE);
  expect(await adviceOn(paused, "longer-cache")).toHaveLength(1);
  const busy = liveSession(turns(10, { lines: 400 }), { ...CLAUDE, id: "busy" });
  expect(await adviceOn([paused, busy], "longer-cache")).toEqual([]);
});

test("who has followed the advice on a lifetime is not told so again, nor to undo it", async () => {
  const before = liveSession(turns(12, { after: 10 }), CLAUDE);
  const after = liveSession([{ after: 500 }, ...turns(4)], { ...CLAUDE, id: "later", minutes: 60 });
  const { advice } = await reviewOf([before, after]);
  expect(advice.map(({ kind }) => kind).filter((kind) => kind.endsWith("-cache"))).toEqual([]);
  expect(await adviceOn(after, "shorter-cache")).toHaveLength(1);
});

test("where the engine saves by its cache plan alone, the advice says so", async () => {
  const [advice] = await adviceOn(liveSession(turns(20, { after: 10, lines: 0 }), CLAUDE), "old-results");
  expect(advice.finding).toMatch(/cache plan/);
});

test("a session without a cache gets one on the long cache's line", async () => {
  const [before, after] = [0, 60].map((minutes) => liveSession(turns(12), { minutes }));
  const { replayed } = await reviewOf(before, { whatIf: true });
  expect(replayed.whatIf.at(-1).cost / after.bill).toBeCloseTo(1, 1);
});

test("a free model gets no advice, and a replay stops when it is told to", async () => {
  const free = await reviewOf(liveSession(turns(15, { model: "deepseek/deepseek-r1:free" })), { whatIf: true });
  expect(free).toMatchObject({ advice: [], replayed: { calls: 0, callsLeftOut: 30 } });
  await expect(reviewOf(liveSession(turns(2)), { giveWay: () => Promise.reject(new Error("Stop")) })).rejects.toThrow(
    "Stop",
  );
});

test.each([
  ["shorter-cache", 60, /cacheRetention to "short"/],
  ["no-cache", 0, /"claude-sonnet-4-6"\]\.params\.cacheRetention/],
])("%s saves what the five-minute cache would have", async (kind, minutes, action) => {
  const [before, after] = [liveSession(turns(12), { minutes }), liveSession(turns(12))];
  const [advice] = await adviceOn(before, kind);
  expectSaving(advice, before, after);
  expect(advice.action).toMatch(action);
});

test("an unused MCP server and a long memory file are named, and a used server is not", async () => {
  const prefix = [
    { kind: "mcp", name: "issue tracker", tokens: 6000, tools: ["mcp__issue_tracker__find"] },
    { kind: "mcp", name: "issue trackers", tokens: 5000, tools: ["mcp__issue_trackers__find"] },
    { kind: "memory", name: "/shop/CLAUDE.md", tokens: 8000 },
  ];
  const script = [...turns(5, { tool: "mcp__issue_trackers__find" }), ...turns(5, { after: 9 })];
  const withFixed = (fixed) => liveSession(script, { ...CLAUDE, scale: 1, prefix, fixed });
  const before = withFixed(25_000);
  const { advice, replayed } = await reviewOf(before);
  const [server, ...others] = advice.filter(({ kind }) => kind === "unused-server");
  expect(others).toEqual([]);
  expect(server.action).toBe("Run `claude mcp remove 'issue tracker'`.");
  expectSaving(server, before, withFixed(19_000));
  const memory = advice.find(({ kind }) => kind === "memory-file");
  expect(memory.action).toMatch(/^Cut \/shop\/CLAUDE\.md to 4,\d00 tokens/);
  expectSaving(memory, before, withFixed(21_000));
  expect(replayed.prefix.map(({ kind }) => kind).sort()).toEqual(["mcp", "mcp", "memory", "other"]);
  expect(replayed.prefix.reduce((sum, { tokens }) => sum + tokens, 0) / 25_000).toBeCloseTo(1, 2);
});

test("a tool with large results is named, where the host can limit it", async () => {
  const script = (tool) => [...turns(2, { tool, lines: 600 }), ...turns(6, { lines: 5 })];
  const [advice] = await adviceOn(liveSession(script("Bash"), CLAUDE), "large-results");
  expect(advice.finding).toMatch(/^Bash gave Claude Code 2 results/);
  expect(advice.action).toContain('"bashOutputMaxChars": 10000');
  expect(await adviceOn(liveSession(script("Read"), CLAUDE), "large-results")).toEqual([]);
});

test("heartbeats are priced at half the rate, and in a session of their own", async () => {
  const beats = (count, after) => turns(count, { after, lines: 0, prompt: "[OpenClaw heartbeat poll]" });
  const chat = turns(4, { lines: 300 });
  const before = liveSession([...chat, ...beats(20, 30)]);
  const [isolated, fewer] = await adviceOn(before, "heartbeats");
  expectSaving(isolated, before, { bill: liveSession(chat).bill + 20 * liveSession(beats(1, 30)).bill });
  expectSaving(fewer, before, liveSession([...chat, ...beats(10, 60)]));
  expect([isolated.action, fewer.action]).toEqual([
    "Run `openclaw config set agents.defaults.heartbeat.isolatedSession true`.",
    "Run `openclaw config set agents.defaults.heartbeat.every 60m`.",
  ]);
});

test("a recurring job in the chat's session is found, and an event before a user's message is none", async () => {
  const event = "System: [2026-05-01 12:00:00 UTC] Check the feeds.";
  const withRuns = (prompt) => liveSession([...turns(4, { lines: 300 }), ...turns(6, { after: 20, lines: 0, prompt })]);
  const [job] = await adviceOn(withRuns(event), "scheduled-jobs");
  expect(job.finding).toBe(
    "The job “Check the feeds.” runs every 20 minutes, and carried the whole conversation 6 times.",
  );
  expect(await adviceOn(withRuns(`${event}\n\nWhat is new?`), "scheduled-jobs")).toEqual([]);
});

test("compacting is advised for long requests and before long breaks, and says what it gives up", async () => {
  const live = liveSession([...turns(14, { lines: 600 }), ...turns(3, { after: 120, lines: 5 })], CLAUDE);
  const { advice } = await reviewOf(live);
  for (const kind of ["long-context", "long-breaks"])
    expect(advice.find((each) => each.kind === kind).givesUp).toMatch(/summary/);
  const [{ messages }] = live.session.stretches;
  const oneTurn = messages.filter(({ role }, at) => role !== "user" || at === 0);
  const session = { ...live.session, stretches: [{ cause: "start", messages: oneTurn }] };
  expect(await adviceOn({ session }, "long-context")).toHaveLength(1);
});

test("the engine's advice is the difference between two what-if lines", async () => {
  const { advice, replayed } = await reviewOf(liveSession(turns(15, { after: 90 }), CLAUDE), { whatIf: true });
  const cost = Object.fromEntries(replayed.whatIf.map(({ name, cost }) => [name, cost]));
  expect(advice[0]).toMatchObject({ kind: "old-results", cost: expect.closeTo(cost.none - cost.balanced, 9) });
  expect(advice[0].finding).toContain("results of read");
  expect(cost.none).toBeCloseTo(replayed.baseline, 9);
  expect(cost["long-cache"]).toBeGreaterThan(cost.none);
});

test("where an engine ran, it is not advised, and the cost without it is the ledger's", async () => {
  const live = liveSession(turns(25, { after: 90, lines: 5 }), { fixed: 2000 });
  const { advice, replayed } = await reviewOf(live, { journal: [], whatIf: true });
  const { net } = buildLedger(live.session, { journal: [] }).engine.savings.money;
  expect(replayed.whatIf[0].cost).toBeCloseTo(live.bill + net, 9);
  expect(advice).toMatchObject([{ kind: "engine-loses", cost: expect.closeTo(-net, 9) }]);
});

test("where the engine chose the long cache, the what-ifs start from the client's own lifetime", async () => {
  const script = turns(6, { after: 10, lines: 5 });
  const [planned, alone] = [60, 5].map((minutes) => liveSession(script, { minutes, agent: "proxy" }));
  for (const message of planned.session.stretches[0].messages) if (message.usage) message.clientTtlMs = 300_000;
  const { replayed } = await reviewOf(planned, { journal: [], whatIf: true });
  const cost = Object.fromEntries(replayed.whatIf.map(({ name, cost }) => [name, cost]));
  expect(cost.none / alone.bill).toBeCloseTo(1, 1);
  expect(cost["long-cache"] / planned.bill).toBeCloseTo(1, 1);
});

test("the latest calls are replayed, whatever order the sessions come in", async () => {
  const [older, newer] = [1, 500].map((after, at) => liveSession([{ after }, ...turns(9)], { id: `s${at}` }));
  const { replayed } = await reviewOf([newer, older], { most: 30 });
  expect(replayed).toMatchObject({ sessions: 2, calls: 30, callsLeftOut: 10 });
  expect(replayed.firstCallAt).toBeGreaterThan(START + 5 * 60_000);
  expect(replayed.baseline / replayed.recorded).toBeCloseTo(1, 2);
  expect((await reviewOf([older, newer], { most: 30 })).replayed).toEqual(replayed);
});

test("a model without a price is left out beside one with a price, and alone gets shares", async () => {
  const unpriced = liveSession(turns(15, { after: 90, model: "home-made" }), { id: "other" });
  const alone = await reviewOf(unpriced);
  expect(alone.advice[0]).toMatchObject({ kind: "old-results", cost: null });
  expect(alone.advice[0].share).toBeGreaterThan(0.1);
  const priced = liveSession(turns(2));
  const { replayed } = await reviewOf([unpriced, priced]);
  expect(replayed).toMatchObject({ calls: 4, callsLeftOut: 30, recorded: expect.closeTo(priced.bill, 9) });
});
