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

test.each([
  ["jest-pass", /^Tests:/, "Snapshots:   2 written, 2 total"],
  ["jest-pass", /^Tests:/, "Jest did not exit one second after the test run has completed."],
  ["vitest-pass", /Test Files/, "  Snapshots  1 obsolete"],
  ["go-verbose-pass", /--- PASS/, "--- SKIP: TestRefund (0.00s)"],
  ["go-verbose-pass", /--- PASS/, "ok  \tshop/tax\t0.002s [no tests to run]"],
  ["cargo-pass", /^test /, "test result: ok. 0 passed; 0 failed; 3 ignored; 0 measured; 0 filtered out"],
  ["gradle-pass", /PASSED/, "CartTest > refunds() SKIPPED"],
])("a green run of %s keeps its caveat (%#)", async (name, after, line) => {
  const text = await withLines(name, after, [line]);
  expect(text).toContain(line);
  expect(text).toContain("all but the verdict");
});

test("what a release does after its green tests stays", async () => {
  const report = "npm notice 90B secrets.json\n+ shop@3.1.0\n";
  const text = await shown({ command: "npm run release", output: fixture("jest-pass").output + report });
  expect(text).toContain(report);
  expect(text).not.toContain("✓");
});
