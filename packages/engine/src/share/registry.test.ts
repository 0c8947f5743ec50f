import { openStore } from "@contextclaw/store";
import { startValkey } from "@contextclaw/store/testing/valkey-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { flakyStore } from "../testing/set-up.ts";
import { scratchFolder, setUpFamily } from "./testing/family.ts";

const listed = async (engine, sessionId) =>
  (await engine.holdings({ sessionId })).map(({ sessionId, path, state }) => `${sessionId} ${path} ${state}`).sort();

test("a session alone is known from its last request, and writes no record", async () => {
  const { engine, store, cold, whole } = await setUpFamily();
  expect(await engine.holdings({ sessionId: "parent" })).toEqual([
    { sessionId: "parent", path: cold.path, id: cold.id, state: "cold" },
    { sessionId: "parent", path: whole.path, id: whole.id, state: "whole" },
  ]);
  expect(await store.readRecord("parent", "files")).toBeUndefined();
});

const STORES = {
  LevelDB: async () => ({ store: "level", storeDir: scratchFolder() }),
  async Valkey() {
    const server = await startValkey();
    onTestFinished(() => server.stop());
    return { store: server.url };
  },
};

test.for(Object.keys(STORES))(
  "another engine sees a family's reads, sweeps and purges in %s",
  { timeout: 300_000 },
  async (name) => {
    const store = openStore(await STORES[name]());
    onTestFinished(() => store.close());
    const { engine, agent, handOff, restart } = await setUpFamily({ store, shareWithIsolated: true });
    const other = await restart();
    await handOff("child", "isolated");
    const child = agent("child");
    child.readFile("whole");
    child.readFile("own");
    await child.send();
    const ofParent = ["parent cold.ts cold", "parent whole.ts whole"];
    const expected = ["child cold.ts cold", "child own.ts whole", "child whole.ts whole", ...ofParent];
    expect(await listed(engine, "parent")).toEqual(expected);
    expect(await listed(other, "child")).toEqual(expected);
    expect(await listed(other, "stranger")).toEqual([]);

    for (let turn = 0; turn < 3; turn++) child.nextTurn();
    await child.send();
    expect(await listed(engine, "parent")).toContain("child own.ts cold");
    await engine.purge({ sessionId: "parent" });
    expect(await listed(other, "parent")).toEqual([]);
    expect(await listed(other, "child")).toEqual(["child own.ts cold", "child whole.ts cold"]);
  },
);

test("two versions of a file have two hashes", async () => {
  const { engine, agent, handOff, whole } = await setUpFamily();
  await handOff("child", "isolated");
  const child = agent("child");
  child.tool("read", { path: whole.path }, `${whole.text}\n// more`);
  await child.send();
  const copies = (await engine.holdings({ sessionId: "child" })).filter(({ path }) => path === whole.path);
  expect(new Set(copies.map(({ id }) => id)).size).toBe(2);
});

test("a request writes only a change, and a failed write is only a warning", async () => {
  const { store, inner, failing } = flakyStore();
  const { engine, parent, handOff, warnings } = await setUpFamily({ store });
  await handOff("child", "fork");
  const writes = vi.spyOn(inner, "updateRecord");
  parent.idle(1);
  await parent.send();
  await listed(engine, "parent");
  expect(writes).not.toHaveBeenCalled();
  failing.add("updateRecord");
  parent.readFile("more");
  await parent.send();
  await engine.close();
  expect(warnings).toEqual(["The registry was not updated: The disk is full."]);
});

test("a purge right after a request leaves nothing", async () => {
  const { engine, store, parent, handOff } = await setUpFamily();
  await handOff("child", "fork");
  parent.readFile("more");
  await Promise.all([parent.send(), engine.purge({ sessionId: "parent" })]);
  await engine.close();
  expect(await store.readRecord("parent", "files")).toBeUndefined();
});
