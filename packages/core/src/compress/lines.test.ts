import * as fc from "fast-check";
import { expect, test } from "vitest";
import { linesOf, shown, withoutMarkers } from "../testing/outputs.ts";
import { compressOutput } from "./compress-output.ts";
import { PART, partsOf } from "./lines.ts";

test("parts are bounded, end with a line, and add up to the output", async () => {
  const stretch = fc.tuple(fc.nat(30), fc.constantFrom("\n", "\r\n", "\r"), fc.integer({ min: 20_000, max: 70_000 }));
  const property = fc.property(fc.array(stretch, { minLength: 3, maxLength: 4 }), (stretches) => {
    const output = `${stretches.map(([width, end, count]) => `x${"y".repeat(width)}${end}`.repeat(count)).join("")}z`;
    const parts = [...partsOf(output)];
    expect(parts.join("") === output).toBe(true);
    for (const part of parts) {
      expect(part.length).toBeLessThanOrEqual(PART.characters + 1);
      expect(part.split("x").length - 1).toBeLessThanOrEqual(PART.lines);
      expect(part[0]).toMatch(/[xz]/);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 15 });
});

test("the event loop gets a turn before each part", async () => {
  let turns = 0;
  const output = "y\n".repeat(3 * PART.lines);
  const request = { command: "yes", output, succeeded: true, level: "safe", mayOmit: true };
  const result = await compressOutput({ ...request, yieldIfBusy: async () => void turns++ });
  expect(turns).toBe(3);
  expect(result.render()).toBe(`y\n[contextclaw: the line above, ${PART.lines} times in all]\n`.repeat(3));
});

test("a failure's report that spans two parts stays whole", async () => {
  const report = `=== FAILURES ===\n${linesOf(3000, (n) => `frame ${n} ${"of the trace ".repeat(9)}`)}FAILED a.py::b\n1 failed in 2s\n`;
  const passes = linesOf(4000, (n) => `tests/test_${"cart_".repeat(12)}.py::test_${n} PASSED`);
  expect([...partsOf(passes + report)]).toHaveLength(2);
  const text = await shown({ command: "pytest", output: passes + report, exitCode: 1 });
  expect(withoutMarkers(text)).toEqual(withoutMarkers(report));
});

test("output with a line too long for a part is left alone", async () => {
  const output = `${"again\n".repeat(99)}${"a".repeat(2 * PART.characters)}\n`;
  expect((await shown({ command: "./run", output })) === output).toBe(true);
});
