import * as fs from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { tidyStore } from "../admin/remove.ts";
import { backedStore } from "../backed-store.ts";
import { checkStore } from "../check-store.ts";
import { KEY, slotOf } from "../format.ts";
import { openBackend } from "../open-store.ts";
import { repairStore } from "../repair-store.ts";
import { describeConformance } from "../testing/conformance.ts";
import { filesIn, isOnDisk, item, noise, save, stateOf, status, tempDir, tempStore } from "../testing/samples.ts";
import { transact } from "../transaction.ts";

describeConformance("LevelDB", () => ({ storeDir: tempDir() }));

const modeOf = (path) => fs.statSync(path).mode & 0o777;

it("is not created by reading, checking or purging", async () => {
  const storeDir = join(tempDir(), "store");
  const store = tempStore({ storeDir });
  await Promise.all([store.readJournal("s"), store.listItems("s"), store.readStatus("s"), store.listSessions()]);
  await Promise.all([stateOf(store, "s", item("a")), store.purge("s"), repairStore({ storeDir })]);
  expect(await checkStore({ storeDir })).toEqual([{ ok: true, cause: expect.stringContaining("nothing yet") }]);
  expect(fs.existsSync(storeDir)).toBe(false);
});

it("closes its folder to others, whether it made it or found it empty", async () => {
  const [made, found] = [join(tempDir(), "a", "b"), tempDir()];
  fs.chmodSync(found, 0o755);
  for (const storeDir of [made, found]) await save(tempStore({ storeDir }), "s");
  expect([modeOf(made), modeOf(found)]).toEqual([0o700, 0o700]);
});

it("does not take over a folder that holds other things", async () => {
  const storeDir = tempDir();
  fs.chmodSync(storeDir, 0o755);
  for (const name of ["notes.txt", "2024.log", "CURRENT"]) fs.writeFileSync(join(storeDir, name), "mine");
  await save(tempStore({ storeDir }), "s", item("a"));
  expect(await stateOf(tempStore({ storeDir }), "s", item("a"))).toBe("found");
  expect(fs.readdirSync(storeDir).sort()).toEqual(["2024.log", "CURRENT", "contextclaw-store", "notes.txt"]);
  expect([modeOf(storeDir), modeOf(join(storeDir, "contextclaw-store"))]).toEqual([0o755, 0o700]);
});

it("names the cause when its path is a file", async () => {
  const storeDir = join(tempDir(), "file");
  fs.writeFileSync(storeDir, "");
  await expect(tempStore({ storeDir }).readJournal("s")).rejects.toThrow(/cannot be used.*not a directory/);
});

it("starts afresh if its folder is deleted while open", async () => {
  const storeDir = join(tempDir(), "store");
  const store = tempStore({ storeDir });
  await save(store, "s", item("a"));
  await store.readJournal("s");
  fs.rmSync(storeDir, { recursive: true });
  expect((await store.readJournal("s")).cursor.epoch).toBe("");
  await save(store, "s", item("b"));
  await store.close();
  expect(await stateOf(store, "s", item("b"))).toBe("found");
});

it("leaves a newer format untouched, whatever is asked of it", async () => {
  const storeDir = tempDir();
  const store = tempStore({ storeDir });
  await save(store, "s", item("a"));
  await store.close();
  fs.renameSync(join(storeDir, "contextclaw-format-1"), join(storeDir, "contextclaw-format-99"));
  const snapshot = () => filesIn(storeDir).map((file) => [file, fs.statSync(file).mtimeMs, fs.readFileSync(file)]);
  const before = snapshot();
  const calls = [store.readJournal("s"), save(store, "s"), store.purge("s"), repairStore({ storeDir })];
  for (const { reason } of await Promise.allSettled(calls)) expect(reason.code).toBe("STORE_TOO_NEW");
  expect(await checkStore({ storeDir })).toMatchObject([{ ok: false, cause: expect.stringContaining("format 99") }]);
  expect(snapshot()).toEqual(before);
});

it.each(["still in the log", "in old tables", "first saved by a session purged before"])(
  "takes a purged session's text out of the files: %s",
  async (where) => {
    const storeDir = tempDir();
    const store = tempStore({ storeDir });
    const [session, text, label, stub, model, record] = [1, 2, 3, 4, 5, 6].map((seed) => noise(seed, 200));
    if (where.startsWith("first")) await save(store, "first", item(text));
    await store.append(session, { entries: [{ kind: "rehydrate", text: stub }], items: [item(text, { label })] });
    await store.writeStatus(session, { ...status(1), model });
    await store.updateRecord(session, "files", () => record);
    await save(store, "other", item(noise("kept")));
    if (where.startsWith("first")) await store.purge("first");
    for (let round = 0; where === "in old tables" && round < 8; round++) {
      await save(store, `filler ${round}`, item(noise(`filler ${round}`, 2_000_000)));
      await store.writeStatus(session, status(round));
      await store.close();
    }
    expect(isOnDisk(storeDir, text)).toBe(true);

    await store.purge(session);
    await store.close();
    expect([session, text, label, stub, model, record].filter((secret) => isOnDisk(storeDir, secret))).toEqual([]);
    expect(isOnDisk(storeDir, noise("kept"))).toBe(true);
  },
);

it("finishes a purge that was killed while it rewrote the files", async () => {
  const storeDir = tempDir();
  const backend = openBackend({ storeDir });
  async function die() {
    await transact(backend, async (tx) => tx.writes.set(`${KEY.head(slotOf("s"))}~`, Buffer.alloc(0)));
    throw new Error("killed");
  }
  const store = backedStore({ ...backend, scrub: die });
  await save(store, "s", item(noise(1)));
  await expect(store.purge("s")).rejects.toThrow("killed");
  expect([await checkStore({ storeDir }), isOnDisk(storeDir, noise(1))]).toMatchObject([[{ ok: true }], true]);
  await tidyStore({ storeDir });
  expect(isOnDisk(storeDir, noise(1))).toBe(false);
});

it("does not pile up tables when it is only ever opened briefly", async () => {
  const storeDir = tempDir();
  const store = tempStore({ storeDir });
  for (let round = 0; round < 50; round++) {
    await save(store, "s", item(noise(round, 100_000)));
    await store.close();
  }
  expect(filesIn(storeDir).filter((file) => file.endsWith(".ldb")).length).toBeLessThan(25);
});
