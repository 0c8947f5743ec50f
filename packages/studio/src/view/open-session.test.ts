import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sum } from "../format.ts";
import { windowAt } from "../page/call/window-at.ts";
import { Catalog } from "../server/catalog.ts";
import { recordFolded, recordPlain, recordSwept, TEST_LOG } from "../testing/sample-sessions.ts";

async function open(record: (folder: string, storeDir: string) => Promise<unknown>) {
  const folder = mkdtempSync(join(tmpdir(), "contextclaw-studio-"));
  const storeDir = join(folder, "store");
  const catalog = new Catalog({ paths: [await record(folder, storeDir)], storeDir });
  onTestFinished(async () => {
    await catalog.close();
    rmSync(folder, { recursive: true });
  });
  await catalog.checkNamed();
  const [{ key }] = (await catalog.list()).value.sessions;
  return { view: (await catalog.view(key)).value, text: (item) => catalog.text(key, item) };
}

test("at every call, the items of the window add up to what the provider counted", async () => {
  const { view } = await open(recordSwept);
  expect(view.items.some((item) => item.steps)).toBe(true);
  for (const [index, call] of view.series.entries()) {
    expect(Math.abs(sum(windowAt(view, index).map((held) => held.counted)) - call.context)).toBeLessThan(3);
  }
});

test("an item is whole before its sweep, a stub from then on, and gone after a compaction", async () => {
  const { view } = await open(recordSwept);
  const index = view.items.findIndex((item) => item.kind === "read result");
  const stateAt = (call) => windowAt(view, call).find((held) => held.index === index)?.state;
  const swept = view.items[index].steps[0].from;
  const compacted = view.marks.find((mark) => mark.kind === "compaction").call;
  expect(view.marks).toContainEqual(expect.objectContaining({ kind: "sweep", call: swept }));
  expect([0, swept - 1, swept, compacted].map(stateAt)).toEqual([
    undefined,
    "Whole",
    expect.stringMatching(/Digest|Pointer/),
    undefined,
  ]);
});

test("a fold stands in the window in place of its items, with the index as its size", async () => {
  const { view } = await open(recordFolded);
  const held = windowAt(view, view.series.length - 1);
  expect(Math.abs(sum(held.map(({ counted }) => counted)) - view.series.at(-1).context)).toBeLessThan(3);
  expect(held.filter(({ tokens }) => tokens === 0)).toEqual([]);
  const [fold, ...others] = held.filter(({ is }) => is === "fold");
  expect([fold.name, others]).toEqual([`Fold of ${fold.items.length / 2} steps`, []]);
  expect(fold.tokens).toBeLessThan(fold.wholeTokens / 10);
});

test("output that was shrunk on arrival shows its original from the store", async () => {
  const { view, text } = await open((folder, storeDir) => recordSwept(folder, storeDir, { compression: "eco" }));
  const index = view.items.findIndex((item) => item.steps?.[0].state === "compressed");
  const { original, stubs, pointer } = await text(index);
  expect(original).toBe(TEST_LOG);
  expect(stubs[0]).toContain(pointer);
});

test("an engine that only observed claims no savings and no eviction", async () => {
  const { view } = await open((folder, storeDir) => recordSwept(folder, storeDir, { observe: true }));
  expect(view).toMatchObject({ engine: "observing", netSavings: undefined });
  expect(view.marks.find((mark) => mark.kind === "sweep").detail).toMatch(/^Would have evicted/);
  expect(view.items.filter((item) => item.steps)).toEqual([]);
});

test("a broken store is not mistaken for no engine", async () => {
  const { view } = await open(async (folder, storeDir) => {
    const file = await recordSwept(folder, storeDir);
    for (const entry of readdirSync(storeDir, { recursive: true })) {
      if (entry.endsWith("CURRENT")) writeFileSync(join(storeDir, entry), "damaged");
    }
    return file;
  });
  expect(view).toMatchObject({ engine: "unknown", warnings: [expect.stringContaining("store")] });
  expect(view.cost).toBeGreaterThan(0);
});

test.each([
  ["<command-name>/plan</command-name>\n<command-args>a new parser</command-args>", "/plan a new parser"],
  ["<environment_context>bash</environment_context>", undefined],
  ["two\n\u202elines", "two lines"],
])("a session that starts with %j is titled %j", async (words, title) => {
  const { view } = await open(async (folder) => (await recordPlain(folder, "plain", { words })).file);
  expect(view.title).toBe(title);
});
