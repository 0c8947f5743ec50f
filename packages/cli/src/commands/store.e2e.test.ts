import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@contextclaw/store";
import { DAY, isOnDisk, item, noise, save, tempDir } from "@contextclaw/store/testing/samples";
import { expect, it } from "vitest";

const CLI = join(import.meta.dirname, "../../../../dist/cli.js");

function machine() {
  const home = tempDir();
  const run = (...args) =>
    spawnSync(process.execPath, [CLI, "store", ...args], { cwd: home, env: { HOME: home }, encoding: "utf8" });
  async function fill(folder, sessionId, idleMs = 0) {
    const store = openStore({ storeDir: join(home, folder), clock: () => Date.now() - idleMs });
    await save(store, sessionId, item(noise(sessionId, 20_000), { onlyCopy: true }));
    await store.close();
  }
  return { home, run, fill };
}

it("says that there is no store, and makes none", () => {
  const { home, run } = machine();
  expect(run("stats")).toMatchObject({ status: 0, stdout: expect.stringContaining("No store") });
  expect(run("gc", "--store-dir", "typo")).toMatchObject({ status: 2, stderr: expect.stringContaining("no store at") });
  expect([existsSync(join(home, ".contextclaw")), existsSync(join(home, "typo"))]).toEqual([false, false]);
});

it("shows, exports, purges and imports a session", async () => {
  const { home, run, fill } = machine();
  await fill(".contextclaw/store", "chat\x1b[2J");
  const { stdout } = run("stats");
  expect(stdout).toMatch(/of 2\.0 GB, no age limit; 1 original in 1 session/);
  expect(stdout).not.toContain("\x1b");

  expect(run("export", "all.jsonl").stdout).toContain("1 session and 1 item");
  expect(run("purge", "chat\x1b[2J", "typo")).toMatchObject({ status: 1, stderr: expect.stringContaining("typo") });
  expect(isOnDisk(join(home, ".contextclaw"), noise("chat\x1b[2J"))).toBe(false);
  expect(JSON.parse(run("import", "all.jsonl", "--json").stdout)).toMatchObject({ sessions: 1, items: 1 });
});

it("purges the proxy's transcript too, and no file that a session's name merely points at", async () => {
  const { home, run, fill } = machine();
  const proxy = join(home, ".contextclaw/proxy");
  mkdirSync(proxy, { recursive: true });
  for (const sessionId of ["chat", "../kept"]) {
    await fill(".contextclaw/store", sessionId);
    writeFileSync(join(proxy, `${sessionId}.jsonl`), "");
  }
  expect(run("purge", "chat", "../kept").status).toBe(0);
  expect([readdirSync(proxy), existsSync(join(proxy, "../kept.jsonl"))]).toEqual([[], true]);
});

it("collects in every store, warns of an only copy, and will not guess which store to export", async () => {
  const { run, fill } = machine();
  await fill(".contextclaw/store", "new");
  await fill(".openclaw/contextclaw/store", "old", 10 * DAY);
  const { stdout, stderr } = run("gc", "--max-age-days", "7", "--quota", "1MB", "--json");
  expect(JSON.parse(stdout).stores.map(({ originals }) => originals)).toEqual([1, 0]);
  expect(stderr).toMatch(/only copy .* old/);
  expect(run("export", "x")).toMatchObject({ status: 2, stderr: expect.stringContaining("Choose a store") });
});
