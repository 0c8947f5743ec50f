import * as fs from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { checkStore } from "../check-store.ts";
import { item, noise, save, stateOf, status, tempDir, tempStore } from "../testing/samples.ts";
import { startValkey } from "../testing/valkey-server.ts";
import { exportStore, importStore } from "./archive.ts";

const items = [
  item("a\u2028b\r\n\ud800", { onlyCopy: true }),
  item({ kind: "image", data: "AAAA", mimeType: "image/png" }),
  ...Array.from({ length: 120 }, (_, seed) => item(noise(seed, 100))),
];

async function exported(sessionIds) {
  const [storeDir, file] = [tempDir(), join(tempDir(), "export.jsonl")];
  const store = tempStore({ storeDir });
  await save(store, "parent", ...items);
  await store.writeStatus("parent", status(1));
  await store.updateRecord("parent", "held/files", () => ({ "a.ts": 1 }));
  await store.grant({ from: "parent", to: "child", ids: [items[0].id] });
  await save(store, "gone", item("gone"));
  await store.purge("gone");
  return { store, storeDir, file, counts: await exportStore({ storeDir }, file, sessionIds) };
}

const contentOf = async (store, session) => [
  (await store.readJournal(session)).entries,
  await store.readStatus(session),
  await store.readRecord(session, "held/files"),
  await Promise.all([...items, item("gone")].map(({ id }) => store.readItem(session, id))),
];

it("carries all of a store to Redis and back, grants and tombstones too", async () => {
  const { store, file, counts } = await exported();
  expect([counts, fs.statSync(file).mode & 0o777]).toEqual([{ sessions: 2, items: 123 }, 0o600]);
  const server = await startValkey();
  onTestFinished(() => server.stop());
  const [redis, level] = [{ store: server.url }, { storeDir: tempDir() }];
  expect(await importStore(redis, file)).toMatchObject(counts);
  await exportStore(redis, `${file}.2`);
  await importStore(level, `${file}.2`);

  for (const address of [redis, level]) {
    const copy = tempStore(address);
    for (const session of ["parent", "child", "gone"])
      expect(await contentOf(copy, session)).toEqual(await contentOf(store, session));
    expect((await checkStore(address)).filter(({ ok }) => !ok)).toEqual([]);
    await copy.purge("parent");
    expect(await stateOf(copy, "child", items[0])).toBe("purged");
  }
}, 300_000);

it("exports one session alone", async () => {
  const { file, counts } = await exported(["child"]);
  expect(counts).toEqual({ sessions: 1, items: 1 });
  expect(fs.readFileSync(file, "utf8")).not.toContain(noise(1, 100));
});

it("overwrites neither a file nor a session", async () => {
  const { store, storeDir, file } = await exported();
  await expect(exportStore({ storeDir }, file)).rejects.toThrow("already exists");
  await save(store, "parent");
  const result = await importStore({ storeDir }, file);
  expect([result.sessions, result.skipped.sort()]).toEqual([0, ["child", "parent"]]);
  expect((await store.readJournal("parent")).entries).toHaveLength(2);
});

it("reads an export that an editor gave a byte-order mark and Windows line ends", async () => {
  const { file, counts } = await exported();
  fs.writeFileSync(file, `\ufeff${fs.readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  expect(await importStore({ store: "memory" }, file)).toMatchObject(counts);
});

it.each([
  ["cut short", (text) => text.slice(0, text.lastIndexOf("\n", text.length - 2))],
  ["is damaged", (text) => text.slice(0, text.length / 2)],
  ["checksum", (text) => text.replace("AAAA", "AAAB")],
  ["format 99", (text) => text.replace('"format":1', '"format":99')],
  ["not an export", () => "null\n"],
  ["empty", () => ""],
  ["follows its end", (text) => text + text],
])("adds nothing from a bad file: %s", async (cause, damage) => {
  const { file } = await exported();
  fs.writeFileSync(file, damage(fs.readFileSync(file, "utf8")));
  const storeDir = tempDir();
  await expect(importStore({ storeDir }, file)).rejects.toThrow(cause);
  expect(fs.readdirSync(storeDir)).toEqual([]);
});
