import { expect, test } from "vitest";
import { complaintsOf, failureLines } from "./failures.ts";

test.each([
  "FAILED tests/test_cart.py::test_total - assert 1 == 2",
  "--- FAIL: TestTotal (0.01s)",
  "test cart::total ... FAILED",
  "  ✗ adds the tax",
  "not ok 3 - adds the tax",
  "  2 failing",
  "48 tests, 3 failures",
  "Tests run: 9, Failures: 0, Errors: 2",
  "ℹ fail 1",
  "src/a.ts(3,9): error TS2304: Cannot find name 'x'.",
  "error[E0425]: cannot find value `x` in this scope",
  "cart/total.go:12:3: undefined: tax",
  "   4:1  error  'x' is never used  no-unused-vars",
  "TypeError: x is not a function",
  "thread 'main' panicked at src/main.rs:2:5:",
  "make[1]: *** [all] Error 2",
  "sh: 1: vitest: not found",
  "2026-01-01T10:00:00.1Z npm error code 1",
  "12:00:01 [error] the pool is closed",
  " ! [rejected]        main -> main (fetch first)",
  "Segmentation fault (core dumped)",
  "exit status 2",
  "gzip: a.gz: not in gzip format",
  "No test files found, exiting with code 1",
  "│ Error: Invalid reference",
  "CMake Error at CMakeLists.txt:4 (project):",
  "Error from server (Forbidden): pods is forbidden",
  "PHP Fatal error:  Allowed memory size exhausted",
  "==71==ERROR: LeakSanitizer: detected memory leaks",
  "cart.rb:9:in 'total': divided by 0 (ZeroDivisionError)",
  "bash: line 1: 12230 Segmentation fault      ./cart",
  "zsh:1: command not found: cart",
  "/usr/bin/python3: No module named cart",
  "ssh: connect to host shop port 22: Connection refused",
  "Cannot connect to the daemon.",
  "Automatic merge failed; fix conflicts and then commit the result.",
  "Failed!  - Failed:     2, Passed:     7",
  "trim whitespace..........Failed",
])("%j reports a failure", (line) => {
  expect(failureLines(`before\n${line}\nafter`)).toEqual([line]);
});

test.each([
  "48 tests, 0 failures",
  "Tests run: 9, Failures: 0, Errors: 0",
  "  ✓ shows 2 errors, and FAILED in red",
  "test says_ERROR ... ok",
  '  throw new Error("no");',
  "func (c *Cart) Close() error {",
  "-rw-r--r-- 1 root root 2683 Apr 16 2018 error.h",
  "warning: unused variable `x`",
  "warning: could not find a cache, so none is used",
  "fix: cannot close the cart twice",
  "Error handling is described below",
  "    error: null,",
  "node: v24.1.0 on linux",
  "tar: Removing leading / from member names",
  "make: Entering directory '/app'",
])("%j does not", (line) => {
  expect(failureLines(line)).toEqual([]);
});

test("among files, only the programs that ran can complain", () => {
  const output = "error: a line of the file\ncat: b.ts: No such file or directory\nfatal: so is this";
  expect(complaintsOf(["cat"], output)).toEqual(["cat: b.ts: No such file or directory"]);
});
