import { expect, it } from "vitest";
import { ENTRY_KINDS, FORMAT, KEY } from "./format.ts";
import { withBackend } from "./open-store.ts";
import { copyStore, expectedOf, RELEASED_FORMATS } from "./testing/released-formats.ts";
import { tempDir } from "./testing/samples.ts";
import { transact } from "./transaction.ts";

it("has a fixture for every format so far", () => {
  expect(new Set(RELEASED_FORMATS)).toEqual(new Set(Array.from({ length: FORMAT }, (_, n) => `format-${n + 1}`)));
});

it("has every kind of key and of journal entry in the newest fixture", async () => {
  const storeDir = tempDir();
  copyStore(`format-${FORMAT}`, storeDir);
  const keys = await withBackend({ storeDir }, (backend) => transact(backend, (tx) => tx.keys("")));
  const shapes = keys.map((key) => key.replace(/\b[0-9a-f]{32}\b/, "SLOT"));
  const prefixOf = (name) => (typeof KEY[name] === "string" ? KEY[name] : KEY[name](name === "content" ? "" : "SLOT"));
  expect(Object.keys(KEY).filter((name) => !shapes.some((shape) => shape.startsWith(prefixOf(name))))).toEqual([]);
  expect(shapes).toEqual(expect.arrayContaining(["d/SLOT/r/files", "d/SLOT/r/files-received"]));

  const entries = expectedOf(`format-${FORMAT}`).sessions.flatMap(({ journal }) => journal);
  expect(new Set(entries.map(({ kind }) => kind))).toEqual(new Set(Object.keys(ENTRY_KINDS)));
  expect(entries.some(({ droppedThinking }) => droppedThinking?.length > 0)).toBe(true);
  for (const field of ["fold", "clearing", "compacted"]) expect(entries.some((entry) => entry[field])).toBe(true);
});
