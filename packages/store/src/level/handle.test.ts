import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { createEngine } from "@contextclaw/engine";
import { expect, it, onTestFinished, vi } from "vitest";
import { checkStore } from "../check-store.ts";
import { inChild } from "../testing/in-child.ts";
import { entry, item, noise, save, stateOf, tempDir, tempStore } from "../testing/samples.ts";
import { handleFor } from "./handle.ts";

/** Prints whether plain LevelDB can open the folder, and then keeps it for good. */
const grabLock = (storeDir) =>
  inChild(`
    import { Level } from "level";
    globalThis.db = new Level(${JSON.stringify(storeDir)});
    console.log(await db.open().then(() => true, () => false));
    setInterval(() => {}, 1000);`);

const HISTORY = [1, 2, 3].flatMap((turn) => [
  { role: "user", content: `Task ${turn}` },
  { role: "assistant", content: [{ type: "toolCall", id: `${turn}`, name: "read", arguments: { path: `${turn}` } }] },
  { role: "toolResult", toolCallId: `${turn}`, content: [{ type: "text", text: noise(turn).replaceAll("a", "\n") }] },
  { role: "assistant", content: "Done." },
]);

it("shares one handle among module copies and symlinks, so the lock stays held", async () => {
  const [storeDir, link] = [fs.realpathSync(tempDir()), join(tempDir(), "link")];
  fs.symlinkSync(storeDir, link);
  const copies = [];
  for (const path of [storeDir, link, `${link}/`]) {
    vi.resetModules();
    copies.push((await import("../open-store.ts")).openStore({ storeDir: path }));
  }
  onTestFinished(() => copies[0].close());
  const writes = Array.from({ length: 30 }, (_, at) => copies[at % 3].append("s", { entries: [entry(at)] }));
  await Promise.all([...writes, copies[1].close()]);
  for (const copy of copies) expect((await copy.readJournal("s")).entries).toHaveLength(30);

  let meanwhile: Promise<unknown>;
  await handleFor(storeDir).use(1000, async () => {
    meanwhile = Promise.all(copies.map((copy) => save(copy, "s")));
    expect((await grabLock(storeDir)).printed).toBe(false);
  });
  await meanwhile;
});

it("keeps the lock when another thread wants the store, and then lets it in", async () => {
  const storeDir = fs.realpathSync(tempDir());
  const store = tempStore({ storeDir });
  await save(store, "s");
  let exited: Promise<unknown>;
  await handleFor(storeDir).use(1000, async () => {
    const source = `import(${JSON.stringify(new URL("../open-store.ts", import.meta.url))}).then(async ({ openStore }) => {
      const store = openStore({ storeDir: ${JSON.stringify(storeDir)}, waitMs: 60000 });
      await store.append("s", { entries: [{}] });
      await store.close();
    })`;
    exited = once(new Worker(source, { eval: true }), "exit");
    await expect.poll(() => fs.readdirSync(join(storeDir, "queue")).join(), { timeout: 60_000 }).toContain("ticket");
    expect((await grabLock(storeDir)).printed).toBe(false);
  });
  await exited;
  expect((await store.readJournal("s")).entries).toHaveLength(2);
});

it("serves requests while files are being rewritten", async () => {
  const storeDir = fs.realpathSync(tempDir());
  const store = tempStore({ storeDir });
  await save(store, "s");
  await handleFor(storeDir).useAlongside(1000, async () => expect(await save(store, "s")).toBe(true));
});

it("lets go by itself when idle, and names a lock that is never released", async () => {
  const storeDir = tempDir();
  const store = tempStore({ storeDir, waitMs: 300 });
  await save(store, "s", item("a"));
  await expect.poll(() => fs.readdirSync(join(storeDir, "queue")), { timeout: 30_000 }).toEqual([]);
  const holder = await grabLock(storeDir);
  expect(holder.printed).toBe(true);

  const engine = await createEngine({ store, preset: "classic", onWarning() {} });
  const { messages, report } = await engine.assemble({ sessionId: "s", messages: HISTORY });
  expect([messages, report.warnings]).toEqual([HISTORY, [expect.stringContaining("locked by another process")]]);
  // Having waited once in vain, it does not wait again: this would outlast the test.
  const [finding] = await checkStore({ storeDir, waitMs: 600_000 });
  expect(finding).toMatchObject({ ok: false, cause: expect.stringContaining("locked") });

  await holder.kill();
  expect(await stateOf(store, "s", item("a"))).toBe("found");
  expect((await engine.assemble({ sessionId: "s", messages: HISTORY })).report.sweep).toBeDefined();
});

it("sends the request, and names the cause, when the folder is read-only", async () => {
  const storeDir = tempDir();
  fs.chmodSync(storeDir, 0o555);
  const { printed } = await inChild(`
    import "level";
    import { createEngine } from "@contextclaw/engine";
    import { checkStore } from "../check-store.ts";
    const storeDir = ${JSON.stringify(storeDir)};
    // Root may write anywhere.
    if (process.getuid() === 0) process.setuid(65534);
    const engine = await createEngine({ storeDir, preset: "classic", onWarning() {} });
    const tariff = { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5, ttlMs: 1 };
    const { messages, report } = await engine.assemble({ sessionId: "s", messages: ${JSON.stringify(HISTORY)}, tariff });
    console.log(JSON.stringify([messages, report.warnings, (await checkStore({ storeDir })).filter(({ ok }) => !ok)]));`);
  const cause = expect.stringContaining("read-only");
  expect(printed).toMatchObject([HISTORY, [cause], [{ ok: false, cause }]]);
});
