import * as fc from "fast-check";
import { expect, test } from "vitest";
import { linesOf, shown } from "../../testing/outputs.ts";
import { fromLines, toLines } from "../lines.ts";
import { foldStretches } from "./fold-repeats.ts";

const trace = linesOf(12, (n) => `shop/setup.py:${n}: in step_number_${n}`);

test("failures with one cause show its trace once, and each its name and its error", async () => {
  const failures = linesOf(5, (n) => `____ test_${n} ____\n${trace}E   NameError: os`);
  const output = `==== FAILURES ====\n${failures}==== 5 failed in 0.1s ====\n`;
  const text = await shown({ command: "pytest", output, exitCode: 1 });
  expect(text.match(/step_number_11/g)).toHaveLength(1);
  expect(text.match(/\[contextclaw: 11 lines, the same/g)).toHaveLength(4);
  expect(text.match(/^(?:____ test_\d|E {3}NameError)/gm)).toHaveLength(10);
});

test("what a marker says is enough to rebuild the lines", async () => {
  const piece = fc.tuple(fc.nat(11), fc.nat(12)).map(([from, to]) => trace.split("\n").slice(from, to + 6));
  let folded = 0;
  const property = fc.property(fc.array(fc.oneof(piece, fc.constant(["error: x"]))), (pieces) => {
    const rows = pieces.flat();
    const result = foldStretches(toLines(rows.map((row) => `${row}\n`).join("")), { kind: "test" });
    if (!result) return;
    folded++;
    const rebuilt = [];
    for (const row of fromLines(result.lines).split("\n").slice(0, -1)) {
      const count = Number(/^\[contextclaw: (\d+)/.exec(row)?.[1]);
      const from = rebuilt.indexOf(rebuilt.at(-1)) + 1;
      rebuilt.push(...(count ? rebuilt.slice(from, from + count) : [row]));
    }
    expect(rebuilt).toEqual(rows);
  });
  await fc.assert(property, { seed: 3 });
  expect(folded).toBeGreaterThan(10);
});
