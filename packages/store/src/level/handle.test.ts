import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, it, onTestFinished, vi } from "vitest";
import { checkStore } from "../check-store.ts";
import { grabLock } from "../testing/in-child.ts";
import { entry, item, save, stateOf, tempDir, tempStore } from "../testing/samples.ts";
import { handleFor } from "./handle.ts";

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

  await expect(save(store, "s")).rejects.toMatchObject({ code: "STORE_LOCKED" });
  // Having waited once in vain, it does not wait again: this would outlast the test.
  const [finding] = await checkStore({ storeDir, waitMs: 600_000 });
  expect(finding).toMatchObject({ ok: false, cause: expect.stringContaining("locked") });

  await holder.kill();
  expect(await stateOf(store, "s", item("a"))).toBe("found");
});
