import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "@contextclaw/engine";
import { describe, expect, it } from "vitest";
import { importStore } from "./admin/import-store.ts";
import { checkStore } from "./check-store.ts";
import { FORMAT, KEY } from "./format.ts";
import { withBackend } from "./open-backend.ts";
import { stateOf, tempDir, tempStore } from "./testing/samples.ts";
import { transact } from "./transaction.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const formats = readdirSync(FIXTURES).filter((name) => name.startsWith("format-"));

it("has a fixture for every format so far", () => {
  expect(new Set(formats)).toEqual(new Set(Array.from({ length: FORMAT }, (_, n) => `format-${n + 1}`)));
});

const expectedOf = (format) => JSON.parse(readFileSync(join(FIXTURES, format, "expected.json"), "utf8"));
const copyOf = (format, storeDir) => cpSync(join(FIXTURES, format, "store"), storeDir, { recursive: true });

it("has every kind of key and of journal entry in the newest fixture", async () => {
  const storeDir = tempDir();
  copyOf(`format-${FORMAT}`, storeDir);
  const keys = await withBackend({ storeDir }, (backend) => transact(backend, (tx) => tx.keys("")));
  const shapes = keys.map((key) => key.replace(/\b[0-9a-f]{32}\b/, "SLOT"));
  const prefixOf = (name) => (typeof KEY[name] === "string" ? KEY[name] : KEY[name](name === "content" ? "" : "SLOT"));
  expect(Object.keys(KEY).filter((name) => !shapes.some((shape) => shape.startsWith(prefixOf(name))))).toEqual([]);
  expect(shapes).toEqual(expect.arrayContaining(["d/SLOT/r/files", "d/SLOT/r/files-received"]));

  const declared = readFileSync(join(import.meta.dirname, "../../core/src/journal.ts"), "utf8").match(
    /(?<=kind: ")[\w-]+/g,
  );
  const entries = expectedOf(`format-${FORMAT}`).sessions.flatMap(({ journal }) => journal);
  expect(new Set(entries.map(({ kind }) => kind))).toEqual(new Set(declared));
  expect(entries.some(({ droppedThinking }) => droppedThinking?.length > 0)).toBe(true);
});

describe.each(formats)("%s", (format) => {
  const { now, sessions, holdings, gone } = expectedOf(format);

  it.each([
    ["store", (storeDir) => copyOf(format, storeDir)],
    ["export", (storeDir) => importStore({ storeDir }, join(FIXTURES, format, "export.jsonl"))],
  ])("opens its %s whole", async (_, fill) => {
    const storeDir = tempDir();
    await fill(storeDir);
    expect(await checkStore({ storeDir })).toMatchObject([{ ok: true }]);
    const store = tempStore({ storeDir });
    // Nothing is ever due under this rule, so every stub must come from the journal.
    const engine = await createEngine({ store, rules: [{ digestAfter: {}, pointerAfter: {} }], clock: () => now });

    const state = { compression: "off", recalls: 1, status: { preset: "classic" } };
    expect(await engine.inspect({ sessionId: "main" })).toMatchObject(state);
    expect(await engine.holdings({ sessionId: "main" })).toEqual(holdings);
    expect(sessions[0].items.map(({ original, onlyCopy }) => `${original.kind} ${onlyCopy}`)).toEqual(
      expect.arrayContaining(["text false", "text true", "image false"]),
    );
    for (const { request, sent, items, journal } of sessions) {
      const { sessionId } = request;
      expect((await store.readJournal(sessionId)).entries).toEqual(journal);
      expect((await engine.assemble(request)).messages).toEqual(sent);
      for (const item of items) {
        const { text, image } = await engine.recall({ sessionId, id: item.id });
        expect(image ? { kind: "image", ...image } : { kind: "text", text }).toEqual(item.original);
        expect((await store.readItem(sessionId, item.id)).item).toEqual(item);
      }
    }
    expect(await store.readItem("purged", gone.purged)).toEqual({ state: "purged" });
    expect(await store.readItem("collected", gone.collected)).toEqual({ state: "purged", collected: true });
    await expect(store.readItem("damaged", gone.damaged)).rejects.toMatchObject({ code: "DAMAGED_ITEM" });

    const lent = sessions[0].items.find(({ label }) => label === "read a.ts");
    await engine.purge({ sessionId: "main" });
    expect(await stateOf(store, "child", lent)).toBe("purged");
    await engine.close();
  });
});
