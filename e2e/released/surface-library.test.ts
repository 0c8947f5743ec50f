/** All that the library and the plugin's manifest offered is still there. Additions are allowed. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ContextClawError, createEngine, RECALL_TOOL, SYSTEM_ADDITION } from "contextclaw";
import { expect, it, onTestFinished } from "vitest";
import { ROOT, runJson, tempHome, writeIn } from "./testing/command.ts";
import { chat, openClaw, reading, workday } from "./testing/conversations.ts";
import { expectAsReleased, expectStillThere, FIXTURES, readFixture, valuesIn } from "./testing/fixtures.ts";
import { playLibrary } from "./testing/play-library.ts";
import { source } from "./testing/samples.ts";
import { createClock, pointerTo } from "./testing/script.ts";
import { startUpstream } from "./testing/upstream.ts";
import { anthropic } from "./testing/wires.ts";

const sessionId = "main";
const tariff = { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5, ttlMs: 300_000 };

async function open(settings = {}) {
  const engine = await createEngine({ store: "memory", ...settings });
  onTestFinished(() => engine.close());
  return engine;
}

it("exports every value, and the engine has every method", async () => {
  const lines = [];
  for (const entry of ["contextclaw", "contextclaw/langchain", "contextclaw/ai-sdk", "contextclaw/cline"]) {
    for (const [name, value] of Object.entries(await import(entry))) lines.push(`${entry} ${name}: ${typeof value}`);
  }
  expectStillThere("surface/exports", lines);
  const engine = await open();
  const methods =
    "admit assemble recall search answerRecall guardWrite prefer inspect handOff handBack holdings purge close";
  expect(methods.split(" ").filter((name) => typeof engine[name] !== "function")).toEqual([]);
});

it("compiles a program that was written against the released declarations", () => {
  const { stdout, status } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), ["-p", join(FIXTURES, "consumer")]);
  expect({ errors: String(stdout), status }).toEqual({ errors: "", status: 0 });
});

it("tells the model of the recall tool in the same bytes", () => {
  expectAsReleased("surface/recall-tool", `${JSON.stringify(RECALL_TOOL, null, 2)}\n`);
  expectAsReleased("surface/system-addition", SYSTEM_ADDITION);
});

// The consumer above names every code. The store's fixture causes those for purged, damaged and too new.
it("rejects with the same codes", async () => {
  const codeOf = (promise) => promise.catch((error) => error instanceof ContextClawError && error.code);
  const id = "cc_000000000000";
  const engine = await open();
  expect(await codeOf(createEngine({ colour: "red" }))).toBe("INVALID_SETTING");
  expect(await codeOf(engine.assemble({ sessionId }))).toBe("INVALID_INPUT");
  expect(await codeOf(engine.recall({ sessionId, id }))).toBe("UNKNOWN_POINTER");
  await engine.close();
  expect(await codeOf(engine.assemble({ sessionId, messages: [] }))).toBe("ENGINE_CLOSED");
  const onFile = await open({ store: "level", storeDir: writeIn(tempHome(), "file", "") });
  expect(await codeOf(onFile.recall({ sessionId, id }))).toBe("STORE_UNAVAILABLE");
});

it("has every setting in the plugin's manifest, with its values and its default", () => {
  const manifest = JSON.parse(readFileSync(join(ROOT, "plugin/openclaw.plugin.json"), "utf8"));
  const lines = [...valuesIn(manifest)]
    .filter(([path, value]) => (typeof value !== "object" ? !path.endsWith(".description") : path.endsWith(".default")))
    .map(([path, value]) => `${path.replaceAll(".properties", "")} = ${JSON.stringify(value)}`);
  expectStillThere("surface/manifest", lines);
});

it("accepts every value of every setting", async () => {
  const released = readFixture("surface/manifest").split("\n");
  const choices = (path: string) => {
    const prefix = `.configSchema.${path}.enum[] = `;
    const values = released
      .filter((line) => line.startsWith(prefix))
      .map((line) => JSON.parse(line.slice(prefix.length)));
    expect(values).not.toEqual([]);
    return values;
  };
  // No store is opened before its first use, so this only has to be an address of the test's own.
  const { host } = new URL((await startUpstream(anthropic, [])).url);
  const ages = [{}, { calls: 0 }, { turns: 0 }, { calls: 3, turns: 2 }];
  const accepted = {
    preset: choices("preset"),
    compression: choices("compression"),
    observe: [true, false],
    rehydrate: [true, false],
    shareWithIsolated: [true, false],
    rules: [
      [],
      choices("rules.items.type").map((type) => ({ type })),
      choices("rules.items.digest").map((digest) => ({ digest })),
      ages.map((age) => ({ tool: "mcp__*", path: "docs/**", digestAfter: age, pointerAfter: age })),
    ],
    pins: [{}, { tools: ["memory_*"], paths: ["schema.sql"], ids: ["cc_0123456789ab"] }],
    store: ["level", "memory", `redis://${host}`, `rediss://user:secret@${host}/0?prefix=team&family=4`],
    storeDir: ["relative", "~/store"],
    quotaBytes: [1, 2 ** 40],
    maxAgeDays: [0.5, 30],
    clock: [Date.now],
    redact: [String],
    onWarning: [() => {}],
  };
  const storeDir = tempHome();
  for (const [key, values] of Object.entries(accepted)) {
    for (const value of values) await expect(open({ storeDir, [key]: value }), key).resolves.toBeDefined();
  }
});

it("has the same defaults", async () => {
  const home = tempHome();
  const storeDir = join(home, ".contextclaw/store");
  const play = async (settings: object) => {
    const clock = createClock();
    const engine = await createEngine({ clock: clock.now, ...settings });
    const sent = await playLibrary(workday(openClaw), { engine, clock, sessionId }, { tariff });
    const shared = await engine.handOff({ parentSessionId: sessionId, childSessionId: "child", mode: "isolated" });
    await engine.close();
    return { bodies: sent.map(({ body }) => body), shared };
  };
  const defaults = { preset: "balanced", observe: false, compression: "safe", rehydrate: false, rules: [], pins: {} };
  expect(await play({ storeDir })).toEqual(await play({ ...defaults, shareWithIsolated: false, store: "memory" }));
  const { stores } = await runJson(home, ["store", "stats"]);
  expect(stores).toMatchObject([{ location: storeDir, quotaBytes: 2 * 1024 ** 3 }]);
  expect(stores[0]).not.toHaveProperty("maxAgeDays");
});

it("answers the model in the same words", async () => {
  const clock = createClock();
  const engine = await open({ clock: clock.now });
  await playLibrary([reading(openClaw, "fees"), ...chat(1, 90)], { engine, clock, sessionId }, { tariff });
  const id = pointerTo(source("fees"));
  const answers = [];
  for (const args of [{ id }, { id, pattern: "nowhere" }, { id: "cc_000000000000" }, { query: "nowhere" }, {}]) {
    answers.push(await engine.answerRecall({ sessionId, arguments: args }));
  }
  const content = `[contextclaw_recall ${id}: src/fees.ts, 86 lines omitted]`;
  answers.push(await engine.guardWrite({ sessionId, call: { name: "write", arguments: { path: "a.ts", content } } }));
  expect(answers.at(-1)).toMatchObject({ allowed: false });
  expectAsReleased("surface/answers", answers.map((answer) => `${JSON.stringify(answer)}\n`).join(""));
});
