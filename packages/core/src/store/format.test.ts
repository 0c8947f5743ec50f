import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createEngine } from "../engine/create-engine.ts";
import { importStore } from "./admin/import-store.ts";
import { checkStore } from "./check-store.ts";
import { FORMAT } from "./format.ts";
import { stateOf, tempDir, tempStore } from "./testing/samples.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const formats = readdirSync(FIXTURES).filter((name) => name.startsWith("format-"));

it("has a fixture for every format so far", () => {
  expect(new Set(formats)).toEqual(new Set(Array.from({ length: FORMAT }, (_, n) => `format-${n + 1}`)));
});

describe.each(formats)("%s", (format) => {
  const { now, history, sent, items, purgedId } = JSON.parse(
    readFileSync(join(FIXTURES, format, "expected.json"), "utf8"),
  );

  it.each([
    ["store", (storeDir) => cpSync(join(FIXTURES, format, "store"), storeDir, { recursive: true })],
    ["export", (storeDir) => importStore({ storeDir }, join(FIXTURES, format, "export.jsonl"))],
  ])("opens its %s whole", async (_, fill) => {
    const storeDir = tempDir();
    await fill(storeDir);
    expect(await checkStore({ storeDir })).toMatchObject([{ ok: true }]);
    const store = tempStore({ storeDir });
    // Nothing is ever due under this rule, so every stub must come from the journal.
    const engine = await createEngine({ store, rules: [{ digestAfter: {}, pointerAfter: {} }], clock: () => now });

    const state = { compression: "off", sweeps: 1, status: { preset: "classic" } };
    expect(await engine.inspect({ sessionId: "main" })).toMatchObject(state);
    expect((await engine.assemble({ sessionId: "main", messages: history })).messages).toEqual(sent);

    expect(items.map(({ original, onlyCopy }) => `${original.kind} ${onlyCopy}`)).toEqual(
      expect.arrayContaining(["text false", "text true", "image false"]),
    );
    for (const item of items) {
      const { text, image } = await engine.recall({ sessionId: "main", id: item.id });
      expect(image ? { kind: "image", ...image } : { kind: "text", text }).toEqual(item.original);
      expect((await store.readItem("main", item.id)).item).toEqual(item);
    }
    await expect(engine.recall({ sessionId: "purged", id: purgedId })).rejects.toMatchObject({ code: "PURGED" });
    expect([await stateOf(store, "child", items[0]), await stateOf(store, "child", items[1])]).toEqual([
      "found",
      "unknown",
    ]);
    expect(await store.readRecord("main", "example")).toEqual({ kept: true });
  });
});
