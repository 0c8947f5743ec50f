import { lstatSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readConfigFile } from "@contextclaw/insight";
import { expect, it, onTestFinished } from "vitest";
import { applyEdits, undoEdits } from "./apply.ts";
import { ALLOW_ALL_MODELS } from "./changes.ts";

const EVERY = { path: ["agents", "defaults", "heartbeat", "every"], value: "55m" };
const CACHE = { path: ["agents", "defaults", "models", "a/b.1", "params", "cacheRetention"], value: "long" };
const BOTH = { heartbeat: { every: "55m" }, models: { "a/b.1": { params: { cacheRetention: "long" } } } };

function configured(files: Record<string, string | Buffer>) {
  const stateDir = mkdtempSync(join(tmpdir(), "contextclaw-optimize-"));
  onTestFinished(() => rmSync(stateDir, { recursive: true }));
  const at = (name = "openclaw.json") => join(stateDir, name);
  for (const [name, text] of Object.entries(files)) writeFileSync(at(name), text, { mode: 0o600 });
  const place = { stateDir, configPath: at() };
  const read = (name?: string) => readFileSync(at(name), "utf8");
  return {
    at,
    read,
    all: () => Object.fromEntries(Object.keys(files).map((name) => [name, read(name)])),
    value: () => readConfigFile(at()),
    apply: (edits = [EVERY, CACHE], fault?: string) => applyEdits(place, edits, async () => fault),
    undo: () => undoEdits(place),
  };
}

it.each([
  ["nothing in it", "{}"],
  ["an empty object over two lines", "{\n}\n"],
  ["plain JSON", JSON.stringify({ agents: { defaults: { heartbeat: { every: "30m" } } }, x: [1] }, null, 2)],
  [
    "comments and bare keys",
    "// Café 😀\n{ agents: { // why\n  defaults: { /* ’ */ heartbeat: { every: '30m', }, }, // so\n}, }",
  ],
  ["only a comment in an object", "{ agents: { defaults: { // none\n} } }"],
  [
    "a byte-order mark and CRLF",
    '\ufeff{\r\n\t"agents": {\r\n\t\t"defaults": {\r\n\t\t\t"x": 1\r\n\t\t}\r\n\t}\r\n}\r\n',
  ],
  ["a key twice", "{ agents: { x: 1 }, agents: { defaults: {} } }"],
])("a config with %s is changed, and comes back to the byte", async (_, text) => {
  const config = configured({ "openclaw.json": text });
  await config.apply();
  expect(config.value().agents.defaults).toMatchObject(BOTH);
  expect(config.read().match(/\/[/*].*/g)?.length).toBe(text.match(/\/[/*].*/g)?.length);
  expect(statSync(config.at()).mode & 0o777).toBe(0o600);
  expect(config.undo().kept).toEqual([]);
  expect(config.read()).toBe(text);
});

it("plain JSON stays plain JSON", async () => {
  const config = configured({ "openclaw.json": '{"agents": {"defaults": {"heartbeat": {}}}}' });
  await config.apply();
  expect(JSON.parse(config.read()).agents.defaults).toEqual(BOTH);
});

it.each([
  ["alone", "{ agents: { $include: './a.json5' } }", ["a.json5"]],
  ["after another", "{ agents: { $include: ['./b.json5', './a.json5'] } }", ["a.json5"]],
  [
    "beside keys that win",
    "{ agents: { $include: 'a.json5', defaults: { heartbeat: { every: '2h' } } } }",
    ["openclaw.json"],
  ],
  ["through another", "{ $include: './c.json5' }", ["a.json5"]],
])("a value in a file that is included %s is changed where it counts", async (_, main, changed) => {
  const inner = "{ defaults: { heartbeat: { every: '30m' } } }";
  const files = {
    "openclaw.json": main,
    "a.json5": inner,
    "b.json5": inner,
    "c.json5": "{ agents: { $include: 'a.json5' } }",
  };
  const config = configured(files);
  await config.apply();
  expect(config.value().agents.defaults).toEqual(BOTH);
  expect(Object.keys(files).filter((name) => config.read(name) !== files[name])).toEqual(changed);
  config.undo();
  expect(config.all()).toEqual(files);
});

it("an undo keeps what the user has changed or added since, also after the host has rewritten the file", async () => {
  const config = configured({ "openclaw.json": "{ agents: { defaults: { heartbeat: { every: '30m' } } } }" });
  await config.apply([EVERY]);
  await config.apply([CACHE]);
  const params = { temperature: 0, cacheRetention: "long" };
  const rewritten = (defaults) => `${JSON.stringify({ agents: { defaults }, added: true }, null, 2)}\n`;
  writeFileSync(config.at(), rewritten({ heartbeat: { every: "3h" }, models: { "a/b.1": { params } } }));
  expect(config.undo()).toMatchObject({ undone: [CACHE], kept: [EVERY] });
  expect(config.read()).toBe(
    rewritten({ heartbeat: { every: "3h" }, models: { "a/b.1": { params: { temperature: 0 } } } }),
  );
  expect(config.undo()).toEqual({ undone: [], kept: [] });
});

it("a link to the config stays a link", async () => {
  const config = configured({ "real.json": "{}" });
  symlinkSync(config.at("real.json"), config.at());
  await config.apply();
  expect([lstatSync(config.at()).isSymbolicLink(), config.read("real.json").includes("55m")]).toEqual([true, true]);
});

it("a change that the host refuses is put back", async () => {
  const config = configured({ "openclaw.json": "{ x: 1 }" });
  await expect(config.apply([EVERY], "every: no")).rejects.toThrow(/put back: every: no/);
  expect([config.read(), config.undo().kept]).toEqual(["{ x: 1 }", []]);
});

it.each([
  ["is not UTF-8", Buffer.from("{ /* caf\xe9 */ }", "latin1"), /openclaw.json cannot be used: .*utf-8/],
  ["is cut short", "{ agents: {", /openclaw.json cannot be used/],
  ["has a text where an object belongs", "{ agents: { defaults: 'x' } }", /agents.defaults is not an object/],
])("a config that %s is left alone, and the cause is named", async (_, text, cause) => {
  const config = configured({ "openclaw.json": text });
  await expect(config.apply()).rejects.toThrow(cause);
  expect(readFileSync(config.at())).toEqual(Buffer.from(text));
});

it("goes on allowing all models after an undo, if the user has listed some since", async () => {
  const config = configured({ "openclaw.json": "{}" });
  await config.apply([CACHE, ALLOW_ALL_MODELS]);
  writeFileSync(config.at(), config.read().replace('"a/b.1"', '"c/d": { "alias": "fast" }, "a/b.1"'));
  expect(config.undo().kept).toMatchObject([ALLOW_ALL_MODELS]);
  expect(config.value().agents.defaults).toEqual({ models: { "c/d": { alias: "fast" } }, modelPolicy: { allow: [] } });
});
