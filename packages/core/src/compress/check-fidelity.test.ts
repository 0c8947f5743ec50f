import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkFidelity } from "./check-fidelity.ts";
import { classifyCommand } from "./classify-command.ts";
import { toLines } from "./lines.ts";

const check = (source, shown, options?) => checkFidelity(toLines(source), shown, options);

test.each([
  ["14 passed, 1 failed", "4 passed, 1 failed"],
  ["14 passed, 1 failed", "1 passed, 14 failed"],
  ['{"allowed":true,"blocked":false}', '{"allowed":false,"blocked":true}'],
  ["Do not delete the backup.", "Delete the backup."],
  ["Do not delete the backup.", "delete the backup."],
  ["port 80", "port 8080"],
  ["port 8080", "port 80"],
  ["stop\nstart", "start\nstop"],
  ["paid", "paid\npaid"],
  ["a\nerror: disk full\nb", "a\nb\n[contextclaw: 1 line omitted]"],
  ["10:00:01 error 1\n10:00:02 error 2", "10:00:01 error 1\n[contextclaw: 2 entries]"],
  ["10:00:01 error\n10:00:02 error", "10:00:01 error"],
  ["a.ts:1:x\nb.ts:2:y", "a.ts:\n  1:x\n  2:y"],
  ["  ✓ reports an error\nok", "ok"],
])("refuses %j as %j", (source, shown) => {
  expect(check(source, shown).faithful).toBe(false);
  expect(check(source, source)).toEqual({ faithful: true, lossy: false });
});

test.each([
  ["\x1b[32mok\x1b[0m", "ok", false],
  ["10%\r50%\r90%\rdone", "90%\ndone", false],
  ["10%\r50%\r90%\rdone", "done", true],
  ["hint: try it\ndone", "done", true],
  ["Collecting x\nSuccessfully installed x-1", "Successfully installed x-1", false],
  ["Collecting x\ndone", "done", true],
  ["same\nsame\nsame", "same\n[contextclaw: 3 times]", false],
  ["same\nsame\nsame", "same", true],
  ["Ada\rGrace\rEdsger", "Edsger", true],
  ["Compiling x\ndone", "done", true],
  ["10:00:01 error\n10:00:02 error", "10:00:01 error\n[contextclaw: 2 entries]", true],
  ["a.ts:1:x\na.ts-2-y", "a.ts:\n  1:x\n  2-y", true],
])("accepts %j as %j, and needs the original: %s", (source, shown, lossy) => {
  expect(check(source, shown, classifyCommand("pip install x"))).toEqual({ faithful: true, lossy });
});

test("refuses any change inside a line, and the loss of any error", async () => {
  const line = fc.array(fc.constantFrom("14", "passed,", "1", "port", "80", "not", "error"), { minLength: 1 });
  const lines = fc.uniqueArray(
    line.map((words) => words.join(" ")),
    { minLength: 1 },
  );
  const change = fc.record({ row: fc.nat(), at: fc.nat(), cut: fc.nat(5), put: fc.constantFrom("", "0", "x", " ") });
  const property = fc.property(lines, change, (source, { row, at, cut, put }) => {
    const index = row % source.length;
    const changed = [...source[index]].toSpliced(at % source[index].length, cut, put).join("");
    fc.pre(changed !== "" && !source.includes(changed));
    expect(check(source.join("\n"), source.with(index, changed).join("\n")).faithful).toBe(false);
    const omitted = source.with(index, "[contextclaw: 1 line omitted]").join("\n");
    expect(check(source.join("\n"), omitted).faithful).toBe(!source[index].includes("error"));
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});

test("in a test run, a passing test's name is no alarm", () => {
  expect(check("  ✓ reports an error\nok", "ok", { testRun: true }).faithful).toBe(true);
});
