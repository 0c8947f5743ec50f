import { randomUUID } from "node:crypto";
import { Valkey } from "iovalkey";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { checkStore } from "../check-store.ts";
import { describeConformance } from "../testing/conformance.ts";
import { inChild } from "../testing/in-child.ts";
import { item, noise, save, stateOf, tempStore } from "../testing/samples.ts";
import { startValkey } from "../testing/valkey-server.ts";

let shared: Awaited<ReturnType<typeof startValkey>>;
beforeAll(async () => {
  shared = await startValkey();
}, 300_000);
afterAll(() => shared?.stop());

describeConformance("Redis", () => ({ store: `${shared.url}/3?prefix=${randomUUID()}` }));

async function ownServer(settings) {
  const server = await startValkey(settings);
  onTestFinished(() => server.stop());
  return server;
}

function clientOf(server) {
  const client = new Valkey(server.url);
  onTestFinished(() => client.disconnect());
  return client;
}

const problemsOf = async (store) => (await checkStore({ store })).filter(({ ok }) => !ok);

it("fails at once while the server is away, and has all it saved when it returns", async () => {
  const server = await ownServer();
  const store = tempStore({ store: server.url });
  await save(store, "s", item("a"));
  await server.kill();
  await expect(save(store, "s", item("b"))).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
  expect(await problemsOf(server.url)).toMatchObject([{ cause: expect.stringContaining("ECONNREFUSED") }]);
  await server.start();
  await expect.poll(() => stateOf(store, "s", item("a")), { timeout: 30_000 }).toBe("found");
  expect(await stateOf(store, "s", item("b"))).toBe("unknown");
});

it("loads its client only when used, and lets a process end that never closes it", async () => {
  const { printed, exited } = await inChild(`
    import { createRequire } from "node:module";
    import { openStore } from "../open-store.ts";
    const loaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("iovalkey"));
    await openStore({ store: "memory" }).listSessions();
    const before = loaded();
    await openStore({ store: "${shared.url}" }).listSessions();
    console.log(JSON.stringify([before, loaded()]));`);
  expect([printed, await exited]).toEqual([
    [false, true],
    [0, null],
  ]);
});

it("waits only once for a server that hangs", async () => {
  const server = await ownServer();
  const store = tempStore({ store: server.url, waitMs: 500 });
  await expect.poll(() => save(store, "s"), { timeout: 30_000 }).toBe(true);
  server.signal("SIGSTOP");
  const first = await store.readJournal("s").catch((error) => error);
  expect(first.message).toContain("no answer in 500 ms");
  await expect(store.readJournal("s")).rejects.toBe(first);
  server.signal("SIGCONT");
  await expect.poll(() => store.listSessions(), { timeout: 30_000 }).toEqual(["s"]);
});

it("writes nothing to a server that is out of memory, and still reads and purges", async () => {
  const server = await ownServer();
  const store = tempStore({ store: server.url });
  await save(store, "s", item(noise(1)));
  await clientOf(server).config("SET", "maxmemory", "1");
  await expect(save(store, "s", item("b"))).rejects.toMatchObject({ code: "STORE_FULL" });
  expect((await store.readJournal("s")).entries).toHaveLength(1);
  expect(await stateOf(store, "s", item(noise(1)))).toBe("found");
  expect(await problemsOf(server.url)).toMatchObject([{ cause: expect.stringContaining("out of memory") }]);
  await store.purge("s");
  expect(await stateOf(store, "s", item(noise(1)))).toBe("purged");
});

it("keeps neither a purged session's name nor its text, in any key or value", async () => {
  const server = await ownServer();
  const [store, client] = [tempStore({ store: server.url }), clientOf(server)];
  const secrets = [1, 2, 3, 4].map((seed) => noise(seed, 60));
  const [session, text, label, record] = secrets;
  await save(store, session, item(text, { label }));
  await store.updateRecord(session, "files", () => record);
  await store.append(session, { entries: [{ kind: "share", from: "child", relation: "child", ids: [] }] });
  await store.append("child", { entries: [{ kind: "share", from: session, relation: "parent", ids: [] }] });
  async function onServer() {
    const keys = await client.keys("*");
    const all = [...keys, ...(await client.mget(keys))].join();
    return secrets.filter((secret) => all.includes(secret));
  }
  expect(await onServer()).toEqual(secrets);
  await store.purge(session);
  expect(await onServer()).toEqual([]);
});

it("uses a password, and never shows it", async () => {
  const { port } = await ownServer({ requirepass: "right/one" });
  const store = tempStore({ store: `redis://:right%2Fone@127.0.0.1:${port}` });
  expect(await save(store, "s")).toBe(true);
  expect(store.location).toBe(`redis://127.0.0.1:${port}`);
  const report = JSON.stringify(await problemsOf(`redis://:mistaken@127.0.0.1:${port}`));
  expect(report).toContain("refuses these credentials");
  expect(report).not.toContain("mistaken");
});

it("does not fall back to database 0 when the one in the URL does not exist", async () => {
  await expect(save(tempStore({ store: `${shared.url}/99` }), "s")).rejects.toThrow(/out of range/);
});

it.each([
  ["/cache", "database number"],
  ["?db=x", "only the parameters"],
  ["?prefx=a", "only the parameters"],
  ["/secret@127.0.0.1", "percent-encoded"],
])("names the fault in a URL that ends in %s, and repeats none of it", async (end, cause) => {
  const store = tempStore({ store: shared.url + end });
  await expect(save(store, "s")).rejects.toThrow(cause);
  expect(store.location).toBe("redis://…");
});

it("does not call a server faulty because it keeps its settings to itself", async () => {
  await clientOf(shared).acl("SETUSER", "agent", "on", ">word", "~*", "+@all", "-@dangerous");
  const findings = await checkStore({ store: shared.url.replace("//", "//agent:word@") });
  expect(findings).toMatchObject([{ ok: true }, { ok: true, cause: expect.stringContaining("not checked") }]);
});

it("leaves a newer format untouched", async () => {
  const client = clientOf(shared);
  await client.set("newer:~format", "99");
  await expect(save(tempStore({ store: `${shared.url}?prefix=newer` }), "s")).rejects.toThrow(/format 99/);
  expect(await client.keys("newer:*")).toEqual(["newer:~format"]);
});

it("checks the server's persistence and eviction", async () => {
  expect(await problemsOf(shared.url)).toEqual([]);
  const server = await ownServer({ appendfsync: "everysec", "maxmemory-policy": "allkeys-lru" });
  const fixes = async () => (await problemsOf(server.url)).map(({ fix }) => fix).join();
  expect(await fixes()).toMatch(/noeviction.*appendfsync always/);
  await clientOf(server).config("SET", "appendonly", "no");
  expect(await fixes()).toContain("appendonly yes");
});
