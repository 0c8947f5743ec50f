import * as fc from "fast-check";
import { expect, it } from "vitest";
import { applyPatches } from "./dialect/patches.ts";
import { markPlaces, reprintJson } from "./reprint-json.ts";

it("prints the edited value, whatever the source's text and spacing", async () => {
  const block = fc.record({
    text: fc.string({ unit: fc.constantFrom('"', "\\", "]", "{", ",", "é", "\ud83d") }),
    extra: fc.jsonValue(),
  });
  const property = fc.property(
    fc.array(block, { minLength: 2 }),
    fc.jsonValue(),
    fc.nat(3),
    (content, value, indent) => {
      const text = ` ${JSON.stringify([{ content }], undefined, indent)}\n`;
      const before = JSON.parse(text);
      markPlaces(before);
      const patches = [
        { path: [0, "content", 0], value: undefined },
        { path: [0, "content", 1, "text"], value },
        { path: [0, "added"], value },
      ];
      const after = [{ inserted: true }, ...(applyPatches(before, patches) as unknown[])];
      expect(JSON.stringify(JSON.parse(reprintJson(text, before, after)))).toBe(JSON.stringify(after));
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 300 });
});

it("keeps the spelling of a block that moves because the one before it is dropped", () => {
  const call = '{"input": {"id": 9007199254740993, "10": 1.50, "9": "\\/"}}';
  const text = `[{"content":[{"type":"thinking"},${call}]}]`;
  const before = JSON.parse(text);
  markPlaces(before);
  const after = applyPatches(before, [{ path: [0, "content", 0], value: undefined }]);
  expect(reprintJson(text, before, after)).toBe(`[{"content":[${call}]}]`);
});

it("takes the last of two equal keys, as JSON.parse does", () => {
  const text = '{"list":[1,{"a":[]}],"list":[{"a":1}],"__proto__":{"b":2}}';
  const before = JSON.parse(text);
  markPlaces(before.list);
  const after = applyPatches(before, [{ path: ["list", 0, "a"], value: 2 }]);
  expect(reprintJson(text, before, after)).toBe('{"list":[{"a":2}],"__proto__":{"b":2}}');
});
