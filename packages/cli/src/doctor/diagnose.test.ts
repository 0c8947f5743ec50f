import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createEngine } from "@contextclaw/engine";
import { IN_TURN_HEALTH_PATH, serve } from "@contextclaw/proxy";
import { startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import plugin from "../../../../plugin/package.json" with { type: "json" };
import { checkVersions, OLDEST } from "./check-host.ts";
import { diagnose } from "./diagnose.ts";

let state: string;
beforeEach(() => {
  state = mkdtempSync(join(tmpdir(), "contextclaw-doctor-"));
  for (const name of Object.keys(process.env)) vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", state);
  vi.stubEnv("OPENCLAW_STATE_DIR", state);
  vi.stubEnv("CONTEXTCLAW_HOME", join(state, "home"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(state, { recursive: true });
});

function put(path, content) {
  mkdirSync(dirname(join(state, path)), { recursive: true });
  writeFileSync(join(state, path), typeof content === "string" ? content : JSON.stringify(content));
}

function install(id, folder = `extensions/${id}`, version = "1.0.0") {
  put(`${folder}/openclaw.plugin.json`, { id, kind: "context-engine" });
  put(`${folder}/package.json`, { version });
}

async function assemble(request = {}) {
  const engine = await createEngine({ storeDir: join(state, "contextclaw/store") });
  await engine.assemble({ sessionId: "s", messages: [{ role: "user", content: "Hello" }], ...request });
  await engine.close();
}

function setUp({ plugins = {}, ...rest } = {}) {
  install("contextclaw");
  put("openclaw.json", {
    meta: { lastTouchedVersion: "2026.10.1" },
    plugins: { slots: { contextEngine: "contextclaw" }, ...plugins },
    ...rest,
  });
}

const faults = async (options = {}) =>
  (await diagnose({ version: "1.0.0", ...options })).findings.filter(({ level }) => level !== "ok");
const fault = (level, area, message, fix = "") => ({
  level,
  area,
  message: expect.stringContaining(message),
  fix: expect.stringContaining(fix),
});
const settings = (config) => ({ plugins: { entries: { contextclaw: { config } } } });

test("a machine without OpenClaw is healthy, and stays untouched", async () => {
  expect(await faults()).toEqual([]);
  expect(readdirSync(state)).toEqual([]);
});

test.each([
  {},
  settings({ gate: { mode: "enforce" }, preset: "aggressive" }),
  { tools: { allow: ["read", "group:plugins"], deny: ["browser*"] } },
  { agents: { defaults: { sandbox: { mode: "all" } } }, tools: { sandbox: { tools: { alsoAllow: ["contextclaw"] } } } },
  {
    agents: { defaults: { contextPruning: { mode: "cache-ttl" } } },
    models: { providers: { anthropic: { baseUrl: "http://localhost:1" } } },
  },
  { tools: "of the wrong shape" },
])("nothing is wrong with %j", async (config) => {
  setUp(config);
  await assemble();
  expect(await faults()).toEqual([]);
});

test.each([
  [
    { plugins: { slots: {} } },
    fault("error", "slot", '"legacy"', "config set plugins.slots.contextEngine contextclaw"),
  ],
  [
    { plugins: { entries: { contextclaw: { enabled: false } } } },
    fault("error", "slot", "contextclaw.enabled", "true"),
  ],
  [{ plugins: { allow: ["other"] } }, fault("error", "slot", "plugins.allow", "Add")],
  [{ meta: { lastTouchedVersion: "2026.9.5" } }, fault("error", "versions", "too old", "openclaw update")],
  [settings({ preset: "max" }), fault("error", "settings", '"preset" must be one of')],
  [settings({ observe: true }), fault("warning", "settings", "only observes")],
  [{ tools: { deny: ["*_RECALL"] } }, fault("error", "recall tool", "tools.deny", "*_RECALL")],
  [{ tools: { allow: ["read"] } }, fault("error", "recall tool", "tools.allow", "contextclaw_recall")],
  [
    { agents: { entries: { ops: { tools: { deny: ["contextclaw"] } } } } },
    fault("warning", "recall tool", "entries.ops.tools"),
  ],
  [{ agents: { defaults: { sandbox: { mode: "all" } } } }, fault("warning", "recall tool", "Sandboxed", "alsoAllow")],
  [
    { plugins: { entries: { tokenjuice: { enabled: true } } } },
    fault("warning", "rivals", "tokenjuice", "plugins disable"),
  ],
  [
    { agents: { defaults: { contextPruning: { mode: "cache-ttl" } } } },
    fault("warning", "rivals", "pointers", "mode off"),
  ],
])("%j is found, with its fix", async (config, expected) => {
  setUp(config);
  await assemble();
  expect(await faults()).toEqual([expected]);
});

test("a missing plugin, an older plugin and a second context engine are found on disk", async () => {
  setUp();
  await assemble();
  rmSync(join(state, "extensions"), { recursive: true });
  expect(await faults()).toEqual([fault("error", "slot", "not installed", "plugins install")]);
  install("contextclaw", "npm/projects/a/node_modules/openclaw-contextclaw", "0.9.0");
  install("other-engine", "npm/projects/b/node_modules/@scope/other");
  expect(await faults()).toEqual([fault("warning", "versions", "0.9.0"), fault("warning", "rivals", "other-engine")]);
});

test("the config is read as the host reads it, and a broken one is named", async () => {
  setUp();
  put(
    "openclaw.json",
    "\ufeff// Mine\r\n{ $include: ['a.json5', 'b.json5'], meta: { lastTouchedVersion: '2026.9.6' }, }",
  );
  put("a.json5", "{ plugins: { slots: { contextEngine: 'contextclaw' } }, tools: { deny: ['contextclaw'] } }");
  put("b.json5", "{ tools: { deny: ['browser'] } }");
  expect(await faults()).toEqual([fault("error", "recall tool", "tools.deny")]);
  put("b.json5", "{ $include: 'b.json5' }");
  expect(await faults()).toEqual([fault("error", "slot", "circle")]);
  put("b.json5", "{ tools: ");
  expect(await faults()).toEqual([fault("error", "slot", "b.json5 cannot be read")]);
});

test("an engine that never ran, or ran without the recall tool, is a warning", async () => {
  setUp();
  expect(await faults()).toEqual([fault("warning", "engine", "not yet")]);
  expect(existsSync(join(state, "contextclaw"))).toBe(false);
  await assemble({ canRecall: false });
  expect(await faults()).toEqual([fault("warning", "engine", "without contextclaw_recall")]);
});

test("inTurnProxy is asked, and so is its upstream through it", async () => {
  const model = await startScriptedModel();
  const answers = { [IN_TURN_HEALTH_PATH]: () => ({}) };
  const routes = [{ upstream: new URL(model.url), prepare: async () => ({}), answers }];
  const proxy = await serve({ routes, port: 0, log() {} });
  setUp(settings({ inTurnProxy: { upstream: model.url, port: Number(new URL(proxy.url).port) } }));
  await assemble();
  expect(await faults()).toEqual([]);
  await model.close();
  expect(await faults()).toEqual([fault("error", "proxy", "does not reach its upstream")]);
  await proxy.close();
  expect(await faults()).toEqual([fault("warning", "proxy", "Nothing answers", "gateway")]);
});

test("a store that cannot be created is an error", async () => {
  setUp(settings({ storeDir: "openclaw.json/store" }));
  expect(await faults()).toEqual([fault("error", "store", "not a directory", "storeDir")]);
});

test("a damaged store is named, left as it is, and repaired on request", async () => {
  setUp();
  await assemble();
  rmSync(join(state, "contextclaw/store/CURRENT"));
  for (const _ of ["first", "again"])
    expect(await faults()).toContainEqual(fault("error", "store", "corrupt", "--repair"));
  const { healthy, repairs, findings } = await diagnose({ version: "1.0.0", repair: true });
  expect(healthy).toBe(true);
  expect(repairs).not.toEqual([]);
  expect(findings.at(-1).message).toContain("last assembled");
});

test("the oldest host is the plugin's own, and Node 20 is told what it cannot read", () => {
  expect(plugin.peerDependencies.openclaw).toBe(`>=${OLDEST.openClaw}`);
  const findings = checkVersions({ node: "20.20.2", own: "1.0.0" }, { plugins: [], version: OLDEST.openClaw });
  expect(findings.filter(({ level }) => level !== "ok")).toEqual([fault("warning", "versions", "SQLite")]);
});
