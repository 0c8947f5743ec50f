import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { checksumOf } from "@contextclaw/core";
import { describe, expect, it } from "vitest";
import { tidyStore } from "./admin/remove.ts";
import { checkStore } from "./check-store.ts";
import { KEY, slotOf } from "./format.ts";
import { withBackend } from "./open-store.ts";
import { repairStore } from "./repair-store.ts";
import { DAY, filesIn, isOnDisk, item, noise, save, stateOf, tempDir, tempStore } from "./testing/samples.ts";
import { transact } from "./transaction.ts";

const items = Array.from({ length: 40 }, (_, seed) => item(noise(seed)));
const [victim] = items;
const slot = slotOf("s");

async function filledStore() {
  const storeDir = join(tempDir(), "store");
  const store = tempStore({ storeDir });
  for (const one of items) await store.append("s", { entries: [{ kind: "admit", id: one.id }], items: [one] });
  await store.close();
  const problems = async () => (await checkStore({ storeDir })).filter(({ ok }) => !ok);
  const states = () => Promise.all(items.map((one) => stateOf(store, "s", one).catch((error) => error.code)));
  return { storeDir, store, problems, states };
}

const CORRUPT = [{ cause: expect.stringContaining("corrupt"), fix: expect.stringContaining("--repair") }];

function flipByteOf(storeDir, text) {
  const file = filesIn(storeDir).find((path) => fs.readFileSync(path).includes(text));
  const bytes = fs.readFileSync(file);
  bytes[bytes.indexOf(text)] ^= 1;
  fs.writeFileSync(file, bytes);
}

const damageRecord = (storeDir, key) =>
  withBackend({ storeDir }, (backend) => transact(backend, async (tx) => tx.writes.set(key, Buffer.from("garbage"))));

it("does nothing to a store that is whole", async () => {
  const { storeDir, problems } = await filledStore();
  expect([await problems(), await repairStore({ storeDir })]).toEqual([[], []]);
});

describe("a flipped bit in an original", () => {
  async function damaged() {
    const filled = await filledStore();
    await filled.store.listSessions();
    await filled.store.close();
    flipByteOf(filled.storeDir, victim.original.text.slice(1000, 1020));
    return filled;
  }

  it("is detected, set aside and asked for again", async () => {
    const { storeDir, store, problems, states } = await damaged();
    const expected = ["DAMAGED_ITEM", ...Array(39).fill("found")];
    expect([await states(), await problems()]).toMatchObject([expected, CORRUPT]);
    expect(await repairStore({ storeDir })).toEqual([expect.stringContaining("Set aside 1")]);
    expect([await states(), await problems()]).toEqual([expected, []]);
    expect((await store.readJournal("s")).entries.at(-1)).toMatchObject({ kind: "collect", ids: [victim.id] });

    const keys = await withBackend({ storeDir }, (backend) => transact(backend, (tx) => tx.keys(KEY.setAside(slot))));
    expect(keys).toHaveLength(1);
    await store.purge("s");
    expect(isOnDisk(storeDir, victim.original.text)).toBe(false);
  });

  it("is mended by saving it again", async () => {
    const { store, problems } = await damaged();
    await save(store, "other", victim);
    expect([await stateOf(store, "s", victim), await problems()]).toEqual(["found", []]);
  });
});

it.each([
  ["head", KEY.head(slot), 40],
  ["journal entry", KEY.entry(slot, 3), 39],
  ["reference", KEY.reference(slot, victim.id), 40],
  ["index entry", KEY.content(checksumOf(victim.original)), 40],
  ["status", KEY.status(slot), 40],
])("recovers every original after damage to the %s", async (_, key, entries) => {
  const { storeDir, store, problems, states } = await filledStore();
  await damageRecord(storeDir, key);
  expect(await problems()).toMatchObject(CORRUPT);
  expect(await repairStore({ storeDir })).not.toEqual([]);
  expect([await problems(), await states()]).toEqual([[], Array(40).fill("found")]);
  expect((await store.readJournal("s")).entries).toHaveLength(entries);
  expect(await repairStore({ storeDir })).toEqual([]);
});

it.each([
  ["a garbled manifest", /MANIFEST/, (file) => fs.writeFileSync(file, noise("junk", 200))],
  ["a garbled CURRENT", /CURRENT/, (file) => fs.writeFileSync(file, "junk\n")],
  ["a missing CURRENT", /CURRENT/, (file) => fs.rmSync(file)],
  ["a missing manifest", /MANIFEST/, (file) => fs.rmSync(file)],
])("recovers everything after %s, and keeps a copy", async (_, name, damage) => {
  const { storeDir, store, problems, states } = await filledStore();
  await save(store, "later");
  await store.close();
  for (const file of filesIn(storeDir)) if (name.test(basename(file))) damage(file);
  await expect(save(store, "s")).rejects.toMatchObject({ code: "STORE_CORRUPT" });
  expect(await problems()).toMatchObject(CORRUPT);
  const [report] = await repairStore({ storeDir });
  expect(isOnDisk(/kept in (.*);/.exec(report)[1], victim.original.text)).toBe(true);
  expect([await problems(), await states()]).toEqual([[], Array(40).fill("found")]);
  expect((await store.readJournal("s")).entries).toHaveLength(40);
});

it.each([
  ["purged", ({ store }) => store.purge("s")],
  ["too old", ({ storeDir }) => tidyStore({ storeDir, maxAgeDays: 1, clock: () => Date.now() + 1.5 * DAY })],
])("deletes its copy once a session is %s, but not for a mistyped name", async (_, remove) => {
  const filled = await filledStore();
  await filled.store.close();
  fs.rmSync(join(filled.storeDir, "CURRENT"));
  const [, copy] = /kept in (.*);/.exec((await repairStore({ storeDir: filled.storeDir }))[0]);
  await filled.store.purge("typo");
  expect(isOnDisk(copy, victim.original.text)).toBe(true);
  await remove(filled);
  expect([fs.existsSync(copy), isOnDisk(filled.storeDir, victim.original.text)]).toEqual([false, false]);
});

it("saves the other tables when one is cut short", async () => {
  const { storeDir, store, problems } = await filledStore();
  await save(store, "later", item("newer"));
  await store.close();
  const table = filesIn(storeDir).find((file) => file.endsWith(".ldb"));
  fs.truncateSync(table, 5000);
  expect(await problems()).toMatchObject(CORRUPT);
  await repairStore({ storeDir });
  expect([await problems(), await stateOf(store, "later", item("newer"))]).toEqual([[], "found"]);
});

it("refuses to open a table whose keys are out of order, on which LevelDB aborts the process, and saves the rest", async () => {
  const { storeDir, store, problems, states } = await filledStore();
  await save(store, "later");
  await store.close();
  const table = filesIn(storeDir).find((file) => file.endsWith(".ldb"));
  const bytes = fs.readFileSync(table);
  const keyAt = items
    .map(({ original }) => bytes.indexOf(KEY.original(slot, checksumOf(original))))
    .find((at) => at > 0);
  fs.writeFileSync(table, bytes.fill("z", keyAt, keyAt + 1));
  fs.utimesSync(table, new Date(), new Date(Date.now() + 1000));

  const copy = tempDir();
  fs.cpSync(storeDir, copy, { recursive: true });
  const merge = `const db = new (require("level").Level)(process.argv[1]); db.put("d/", "").then(() => db.compactRange("", "~~"));`;
  expect(spawnSync(process.execPath, ["-e", merge, copy], { cwd: import.meta.dirname }).signal).toBe("SIGABRT");

  await expect(save(store, "s")).rejects.toThrow(/corrupt.*damaged block/);
  expect(await problems()).toMatchObject(CORRUPT);
  await repairStore({ storeDir });
  expect(await problems()).toEqual([]);
  expect((await states()).filter((state) => state === "found").length).toBeGreaterThanOrEqual(38);
});

it("reports the writes that LevelDB skips in a damaged log, and keeps the rest", async () => {
  const { storeDir, store, problems, states } = await filledStore();
  flipByteOf(storeDir, items[15].original.text.slice(1000, 1020));
  expect(await problems()).toContainEqual(expect.objectContaining({ cause: expect.stringContaining("write log") }));
  await repairStore({ storeDir });
  const found = (await states()).filter((state) => state === "found").length;
  expect(found).toBeGreaterThan(25);
  expect([await problems(), (await store.readJournal("s")).entries.length]).toEqual([[], found]);
});
