import { startsWithAny } from "../../text.ts";

/** How one runner reports. A runner is known by its verdict, so it is found behind `npm test` or `make` too. */
export interface TestRunner {
  name: string;
  /** The totals. Always kept when the run is red. */
  verdict: RegExp;
  /** The verdict line that stands for a green run. By default, any. */
  headline?: RegExp;
  /** What else a green run must say. */
  caveat?: RegExp;
  /** A test that started or passed. Its name may well say "error". */
  passed: RegExp;
  /** Starts the report of a failure, which is kept up to a verdict or to `closes`. */
  failed: RegExp;
  closes?: RegExp;
  /** Starts a failure's own text, which can quote anything: no line in it is taken for a passing test. */
  quotes?: RegExp;
  /** Starts what a test printed, which is kept like a failure when the run is red. */
  printed?: RegExp;
  /** All its other lines, if it does not mark what tests print. In a red run, a line that fits no rule is then kept. */
  bookkeeping?: RegExp;
  /** A test's messages come before the line that says it failed. */
  reportsLate?: boolean;
}

export const TEST_RUNNERS: readonly TestRunner[] = [
  {
    name: "pytest",
    verdict: /^(?:=+ )?\d+ (?:passed|failed|errors?|skipped|deselected|x\w+)(?:, \d+ [\w -]{1,20})* in [\d.]+ ?s/,
    passed: startsWithAny(
      /[^\s:]+::.{1,300} (?:PASSED|SKIPPED|XFAIL)(?: \(.{0,200}\))?(?: +\[ *\d+%\])?$/,
      /(?:\[gw\d+\] (?:\[ *\d+%\] )?)?PASSED |\S+\.py [.sx]+(?: +\[ *\d+%\])?$/,
    ),
    failed: /^=+ (?:FAILURES|ERRORS) =|^(?:FAILED|ERROR) \S+\.py\b/,
    quotes: /^=+ (?:FAILURES|ERRORS) =/,
    closes: /^(?:=+ (?:warnings summary|slowest|PASSES|tests coverage)|-+ coverage:)/,
  },
  {
    name: "unittest",
    verdict: /^(?:Ran \d+ tests? in [\d.]+s|FAILED \((?:failures|errors)=.*)$/,
    caveat: /^OK(?:$| \()/,
    passed: /^\w+ \([\w.]+\) \.\.\. (?:ok$|skipped )/,
    failed: /^(?:FAIL|ERROR): \S/,
    quotes: /^(?:FAIL|ERROR): \S/,
  },
  {
    name: "jest",
    verdict: /^(?:Test Suites|Tests): +\d.{0,99} total$/,
    headline: /^Tests:/,
    caveat: /^Snapshots: .{0,99}(?:written|updated|removed|obsolete)|^Jest did not exit /,
    passed: /^(?: ?PASS | +[✓√○] )/,
    failed: /^(?: ?FAIL | +● (?!Console$))/,
    quotes: /^ +● (?!Console$)/,
    closes: /^(?: ?PASS |-{5,}\|)/,
    printed: /^ {2}console\.(?:log|debug|info|dir|table)$/,
  },
  {
    name: "vitest",
    verdict: /^ *(?:Test Files|Tests) {2}\d+ (?:passed|failed|skipped)/,
    headline: /^ *Tests /,
    caveat: /^ *Snapshots {2}\d+ (?:written|updated|removed|obsolete)/,
    passed: /^ *[✓↓] /,
    failed: /^(?: ?FAIL | +× |⎯+ (?:Failed|Unhandled) )/,
    quotes: /^ ?FAIL /,
    closes: /^ ?✓ /,
    printed: /^std(?:out|err) \| /,
  },
  {
    name: "node:test",
    verdict: /^[#ℹ] (?:(?:pass|fail) \d+|(?:cancelled|skipped|todo) [1-9]\d*)$/,
    headline: /^. pass /,
    caveat: /^[#ℹ] (?:cancelled|skipped|todo) [1-9]/,
    passed: /^ *(?:[✔▶﹣] |ok \d+ |# Subtest: )/,
    failed: /^ *(?:✖ |not ok \d)/,
    quotes: /^ *(?:✖ |not ok \d)/,
    closes: /^ *(?:[✔▶] |ok \d+ |# Subtest: |[#ℹ] tests \d)/,
    bookkeeping: startsWithAny(
      / *(?:---$|\.\.\.$|duration_ms: |type: '|1\.\.\d+$)|TAP version /,
      /[#ℹ] (?:tests|suites|cancelled|skipped|todo|duration_ms) [\d.]+$/,
    ),
  },
  {
    name: "mocha",
    verdict: /^ {2}\d+ (?:passing \(\d+\w+\)|pending)$/,
    headline: /^ {2}\d+ passing/,
    caveat: /^ {2}\d+ pending$/,
    passed: /^ +[✓✔] /,
    failed: /^ {2}\d+ failing$/,
    quotes: /^ {2}\d+ failing$/,
  },
  {
    name: "go test",
    verdict: /^(?:ok|FAIL)\s+\S+\s+(?:[\d.]+s\b|\(cached\)|\[(?:build|setup) failed\])/,
    // Its verdict does not count the tests that were skipped.
    caveat: /^ *--- SKIP: |^ok\s.{1,300}\[no tests to run\]$/,
    passed: /^(?:=== (?:RUN|PAUSE|CONT) | *--- (?:PASS|SKIP): |PASS$|\?\s+\S+\s+\[no test files\]|ok\s+\S+\s+[\d(])/,
    failed: /^(?: *--- FAIL: |panic: |FAIL\s)/,
    reportsLate: true,
  },
  {
    name: "cargo test",
    verdict: /^test result: (?:ok|FAILED)\. /,
    caveat: /^test result: ok\. .{1,40}; [1-9]\d* ignored/,
    passed: /^(?:test .{1,300} \.\.\. (?:ok$|ignored)|test result: ok\. .{1,20} 0 failed| +Running \S.{0,300}\)$)/,
    failed: /^failures:$/,
    quotes: /^failures:$/,
  },
  {
    name: "Maven",
    verdict:
      /^(?:\[\w+\] )?(?:Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?|BUILD (?:SUCCESS|FAILURE))$/,
    headline: /^(?:\[\w+\] )?Tests run/,
    passed: /^(?:\[INFO\] )?(?:Running [\w.$]+$|Tests run: \d+, Failures: 0, Errors: 0, Skipped: \d+, Time)/,
    failed:
      /^(?:\[ERROR\] )?(?:Tests run: .{1,99}<<< |(?:Failures|Errors|Failed tests|Tests in error):|COMPILATION ERROR)/,
    closes: /^(?:\[INFO\] )?(?:Running [\w.$]+$|Results ?:)/,
    reportsLate: true,
  },
  {
    name: "Gradle",
    verdict: /^(?:BUILD (?:SUCCESSFUL|FAILED) in \d|\d+ tests? completed, )/,
    caveat: /^\S.{0,150} > .{1,150} SKIPPED$/,
    passed: /^\S.{0,150} > .{1,150} (?:PASSED|SKIPPED|STARTED)$/,
    failed: /^(?:\S.{0,300} FAILED$|FAILURE: )/,
    closes: /^(?:\S.{0,300} PASSED$|\* Try:$)/,
  },
];

export const PASSING_TEST = startsWithAny(...TEST_RUNNERS.map(({ passed }) => passed));

/** Stack frames inside the runner or the runtime. They lie between the frames that matter. */
export const RUNNER_FRAME = startsWithAny(
  /\s+(?:at )?(?:async |new )?(?:[^\s(]+ \()?node:[\w/]+:\d+:\d+\)?$/,
  /\s+at .{0,300}node_modules\/(?:jest-|@jest\/|@vitest\/|mocha\/)/,
  /\s+at (?:java\.base\/)?(?:org\.junit|org\.gradle|org\.apache\.maven|jdk\.internal|java\.lang\.reflect|sun\.reflect)\./,
  /\s+(?:\d+: (?:core::|std::|__rustc::|rust_begin_unwind|<fn\(\))|at \/rustc\/)/,
);

/** Holds no words: a blank line, a rule or a bare log level. */
export const DECORATION = /^(?:\[INFO\] ?)?(?:[-=⎯]{20,}(?:\[\d+\/\d+\]⎯)?|(?:_ ){10,200}_)?$/;
