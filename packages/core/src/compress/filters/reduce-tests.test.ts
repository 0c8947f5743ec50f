import { expect, test } from "vitest";
import { fixture, shown } from "../testing/outputs.ts";

/** A captured run, with `lines` put in after the first line that matches. */
function withLines(name, after, lines) {
  const run = fixture(name);
  const rows = run.output.split("\n");
  const at = rows.findIndex((row) => after.test(row));
  expect(at).toBeGreaterThan(0);
  return shown({ ...run, output: rows.toSpliced(at + 1, 0, ...lines).join("\n") });
}

test.each([
  ["make-pytest-fail", /AssertionError/, "PASSED stage one", "next stage"],
  ["jest-fail", /Received/, "    ✓ saved", "    next stage"],
  ["node-spec-fail", /AssertionError/, "  ✔ saved", "next stage"],
  ["node-tap-fail", /error: /, "        ok 1 saved", "      next stage"],
  ["mocha-fail", /AssertionError/, "    ✔ saved", "next stage"],
  ["cargo-fail", /panicked/, "test inner ... ok", "next stage"],
])("in %s, a failure may quote what looks like a passing test", (name, after, ...lines) => {
  expect(withLines(name, after, lines)).toContain(lines.join("\n"));
});

test("a Python warning keeps all lines of its message", () => {
  const lines = ["  shop/tax.py:4: UserWarning: the table is old", "  use the second one", "    warn(text)"];
  expect(withLines("make-pytest-pass", /collected/, ["", ...lines, ""])).toContain(lines.join("\n"));
});
