import { checkStore, importStore } from "@contextclaw/store";
import { copyStore, expectedOf, exportFileOf, RELEASED_FORMATS } from "@contextclaw/store/testing/released-formats";
import { stateOf, tempDir, tempStore } from "@contextclaw/store/testing/samples";
import { describe, expect, it } from "vitest";
import { createEngine } from "./create-engine.ts";

describe.each(RELEASED_FORMATS)("%s", (format) => {
  const { now, sessions, holdings, gone } = expectedOf(format);

  it.each([
    ["store", (storeDir) => copyStore(format, storeDir)],
    ["export", (storeDir) => importStore({ storeDir }, exportFileOf(format))],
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
        // A fold's record comes back with those that it took in.
        if (item.label.startsWith("folded steps")) expect(text).toContain(item.original.text.replace(/^.*/, ""));
        else expect(image ? { kind: "image", ...image } : { kind: "text", text }).toEqual(item.original);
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
