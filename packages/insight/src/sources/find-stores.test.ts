import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { save, tempDir, tempStore } from "@contextclaw/store/testing/samples";
import { afterEach, expect, it, vi } from "vitest";
import { tempHome } from "../testing/transcripts.ts";
import { findStores } from "./find-stores.ts";

afterEach(() => vi.unstubAllEnvs());

function machine(config) {
  const home = tempDir();
  vi.stubEnv("HOME", home);
  for (const name of ["STATE_DIR", "HOME", "PROFILE", "CONFIG_PATH"]) vi.stubEnv(`OPENCLAW_${name}`, "");
  vi.stubEnv("CONTEXTCLAW_HOME", "");
  if (config) {
    mkdirSync(join(home, ".openclaw"));
    const text = `// JSON5\n{ plugins: { entries: { contextclaw: { config: ${config}, } } } }`;
    writeFileSync(join(home, ".openclaw/openclaw.json"), text);
  }
  return home;
}

it("finds nothing on a new machine, and leaves nothing", () => {
  const home = machine();
  expect([findStores(), readdirSync(home)]).toEqual([[], []]);
});

it("finds the configured store with its limits, then the usual ones", async () => {
  const home = machine("{ storeDir: '~/cold', quotaBytes: 5000 }");
  const folders = ["cold", ".openclaw/contextclaw/store", ".contextclaw/store"].map((name) => join(home, name));
  for (const storeDir of folders) await save(tempStore({ storeDir }), "s");
  expect(findStores().map(({ location }) => location)).toEqual(folders);
  expect(findStores().map(({ quotaBytes }) => quotaBytes)).toEqual([5000, undefined, undefined]);
});

it("lists a store once however it is reached, whatever the state of the config", async () => {
  const home = machine("{ broken");
  await save(tempStore({}), "s");
  symlinkSync(join(home, ".contextclaw"), join(home, ".openclaw/contextclaw"));
  expect(findStores()).toHaveLength(1);
});

it("fills in a server's password from the environment, and keeps it out of the location", () => {
  machine(`{ store: "redis://:\${COLD_PASSWORD}@127.0.0.1:1/2" }`);
  vi.stubEnv("COLD_PASSWORD", "secret");
  expect(findStores()).toEqual([{ store: "redis://:secret@127.0.0.1:1/2", location: "redis://127.0.0.1:1/2" }]);
});

it("finds the store that the coding agents' settings name", () => {
  const { home, write } = tempHome();
  write(".contextclaw/settings.json", '\ufeff{"store": "redis://:secret@127.0.0.1:1"}\r\n');
  expect(findStores(home)).toEqual([
    { store: "redis://:secret@127.0.0.1:1", location: expect.not.stringContaining("secret") },
  ]);
});
