import { HOUR, MINUTE } from "@contextclaw/core";
import { expect, it } from "vitest";
import { parsePluginSettings } from "../plugin-settings.ts";
import { standInFor } from "../stand-in.ts";
import { edited } from "./changes.ts";
import { propose } from "./propose.ts";

const OPUS = { provider: "anthropic", model: "claude-opus-5-5" };
const REF = "anthropic/claude-opus-5-5";

function proposed(defaults = {}, { settings = {}, model = OPUS, ledgers = [], rest = {} } = {}) {
  const runtime = { ...parsePluginSettings(settings), modelOf: () => model, workspaceOf: () => import.meta.dirname };
  const compaction = { provider: "contextclaw" };
  const config = {
    agents: { defaults: { compaction, ...defaults } },
    plugins: { slots: { contextEngine: "contextclaw" } },
    ...rest,
  };
  const result = propose(runtime, { config, source: config }, ledgers);
  const free = result.proposals.filter(({ givesUp }) => !givesUp);
  const after = edited(
    config,
    free.flatMap(({ edits }) => edits),
  );
  return { ...result, free: free.map(({ name }) => name), after: after.agents.defaults };
}

/** Three days with a call so often. Each has 20,000 tokens of system prompt, and the history grows by `growth`. */
function history(everyMs: number, { growth = 0, opensTurn = true } = {}) {
  const calls = Array.from({ length: (72 * HOUR) / everyMs + 1 }, (_, index) => ({
    ...OPUS,
    at: index * everyMs,
    opensTurn,
    promptTokens: 25_000 + index * growth,
    context: { "system-prompt": 20_000 },
    tokens: { output: 0 },
  }));
  return [{ session: { id: "s", agent: "main" }, calls, engine: {} }];
}

it("offers the long cache to a new user, and then has no more to offer for free", () => {
  const { free, after, days } = proposed();
  expect([free, days, after.models[REF].params]).toEqual([["long-cache"], undefined, { cacheRetention: "long" }]);
  expect(proposed(after).free).toEqual([]);
});

it("does not turn a first entry in `models` into the only model allowed", () => {
  expect(proposed().after.modelPolicy).toEqual({ allow: [] });
  expect(proposed({ models: { [REF]: {} } }).after.modelPolicy).toBeUndefined();
  expect(proposed({ modelPolicy: { allow: [REF] } }).after.modelPolicy).toEqual({ allow: [REF] });
});

it("knows that the long cache backfires where heartbeats are sent the whole history", () => {
  const { free, backfires } = proposed({}, { settings: { observe: true } });
  expect([free, backfires.map(({ name }) => name)]).toEqual([[], ["long-cache"]]);
});

it("moves hourly heartbeats to just inside the long cache, and warns against slower ones", () => {
  const { after, proposals } = proposed({ heartbeat: { every: "1h" } });
  expect(after.heartbeat.every).toBe("55m");
  expect(proposals.map(({ name }) => name)).not.toContain("fewer-heartbeats");
});

it.each([
  [{ provider: "openai", model: "gpt-6.2-sol" }, {}, "27m"],
  [OPUS, { heartbeat: { every: "1h" }, params: { cacheRetention: "long" } }, "55m"],
])("on %j, moves heartbeats that just miss the cache to inside it", (model, defaults, every) => {
  const { free, after } = proposed(defaults, { model });
  expect([free, after.heartbeat.every]).toEqual([["warm-heartbeats"], every]);
});

it("takes a system prompt whose estimated size drifts for one and the same", () => {
  const [steady, drifting] = [history(2 * MINUTE), history(2 * MINUTE)];
  for (const [index, call] of drifting[0].calls.entries()) call.context = { "system-prompt": 20_000 + index };
  expect(proposed({}, { ledgers: drifting }).cost).toBe(proposed({}, { ledgers: steady }).cost);
});

it("reckons from the user's own pauses", () => {
  // Each of 72 calls a day writes 25,000 tokens at $5 a million, or with the long cache reads them at $0.20.
  const often = proposed({}, { ledgers: history(20 * MINUTE) });
  expect([often.days, often.free]).toEqual([3, ["long-cache"]]);
  expect(often.cost / (30 * 72 * 0.125)).toBeCloseTo(1, 1);
  expect(often.proposals[0].saving / (30 * 72 * 0.12)).toBeCloseTo(1, 1);
  expect(proposed({}, { ledgers: history(3 * HOUR) }).backfires[0].name).toBe("long-cache");
  expect(proposed({ params: { cacheRetention: "long" } }, { ledgers: history(3 * HOUR) }).free).toEqual([
    "short-cache",
  ]);
});

it.each([
  [{ heartbeat: { every: "0m" } }, {}],
  [{}, { cron: { enabled: false } }],
])("says nothing of heartbeats that do not run: %j %j", (defaults, rest) => {
  expect(proposed(defaults, { rest }).proposals.filter(({ givesUp }) => givesUp)).toEqual([]);
});

it("turns the host's pruning off for free, unless turns are long", () => {
  const pruning = { contextPruning: { mode: "cache-ttl" } };
  expect(proposed(pruning).after.contextPruning.mode).toBe("off");
  const long = proposed(pruning, { ledgers: history(HOUR, { growth: 2000, opensTurn: false }) });
  expect(long.proposals.find(({ name }) => name === "no-pruning").givesUp).toContain("long turns");
});

it.each([
  [{}, "contextclaw"],
  [{ provider: "other" }, "other"],
  [{ model: "openai/gpt-6" }, undefined],
  [{ mode: "default" }, undefined],
])("with the compaction %j, has summaries written by %s", (compaction, provider) => {
  expect(proposed({ compaction }).after.compaction.provider).toBe(provider);
});

it("names a model without a price, and shows no dollars for it", () => {
  expect(proposed({}, { model: { provider: "local", model: "mine" } })).toMatchObject({
    cost: 0,
    proposals: [],
    unpriced: ["local/mine"],
  });
});

it("does not start heartbeats in the agents that have none", () => {
  const agents = { list: [{ id: "main", default: true }, { id: "work" }] };
  const { proposals } = proposed({}, { rest: { agents } });
  const { edits } = proposals.find(({ name }) => name.endsWith("-heartbeats"));
  expect(edited({ agents }, edits).agents.defaults.heartbeat.agentId).toBe("main");
});

it.each([
  ["is ours", {}, false],
  ["names a Node that is gone", { command: "/no/such/node" }, true],
  ["relays to another upstream", standInFor({ port: 9000, upstream: "https://old.example" }), true],
  ["is the user's own", { command: "relay", healthUrl: "http://127.0.0.1:9000/up" }, false],
])("offers a new stand-in only if it has to, where there is one that %s", (_, fields, isOffered) => {
  const inTurnProxy = { port: 9000, upstream: "https://new.example" };
  const anthropic = { baseUrl: "http://127.0.0.1:9000", localService: { ...standInFor(inTurnProxy), ...fields } };
  const { free } = proposed({}, { settings: { inTurnProxy }, rest: { models: { providers: { anthropic } } } });
  expect(free.includes("stand-in")).toBe(isOffered);
});
