import { expect, test } from "vitest";
import { fixture, shown, withoutMarkers } from "../../testing/outputs.ts";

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
])("in %s, a failure may quote what looks like a passing test", async (name, after, ...lines) => {
  expect(await withLines(name, after, lines)).toContain(lines.join("\n"));
});

test("a verdict that a failing test printed does not end its report", async () => {
  const lines = ["3 passed in 0.1s", "state is 42"];
  expect(await withLines("make-pytest-fail", /AssertionError/, lines)).toContain(lines.join("\n"));
});

test.each([
  ["node-spec-fail", /✔/, "cart is 3"],
  ["node-tap-fail", /^# Subtest/, "# cart is 3"],
  ["jest-fail", /^PASS/, "  console.log", "    cart is 3"],
])("in %s, what the tests printed stays", async (name, after, ...lines) => {
  expect(await withLines(name, after, lines)).toContain(lines.join("\n"));
});

test("a compiler's carets are no progress bar", async () => {
  const lines = [
    "warning: unused variable",
    " --> src/lib.rs:1:17",
    "1 | fn f(){ let x=1; }",
    "  |             ^ help: use _x",
  ];
  const output = `${"   Compiling shop v0.1.0\n".repeat(30)}${lines.join("\n")}\n`;
  expect(withoutMarkers(await shown({ command: "make", output }))).toEqual(lines);
});

test("a Python warning keeps all lines of its message", async () => {
  const lines = ["  shop/tax.py:4: UserWarning: the table is old", "  use the second one", "    warn(text)"];
  expect(await withLines("make-pytest-pass", /collected/, ["", ...lines, ""])).toContain(lines.join("\n"));
});
