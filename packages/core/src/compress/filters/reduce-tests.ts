import { startsWithAny } from "../../text.ts";
import { indentOf, type Line } from "../lines.ts";
import { ANY_STEP } from "../rules/ceremony.ts";
import { DECORATION, PASSING_TEST, RUNNER_FRAME, TEST_RUNNERS, type TestRunner } from "../rules/test-runners.ts";
import type { Filter, Filtered } from "./filter.ts";
import { alarmsInContext } from "./filter.ts";

const ANY_VERDICT = startsWithAny(...TEST_RUNNERS.map(({ verdict }) => verdict));
/** Maven and Gradle print a verdict whatever they were asked to do, so theirs counts only after a sign of tests. */
const BUILD_VERDICT = /BUILD [A-Z]/;
const RED_VERDICT = /[1-9] (?:failed|error)|FAIL|(?:fail|Failures:|Errors:) [1-9]/;
const TEST_TASK = /^(?:> Task )?(?::[\w-]+)*:\w*[tT]est\b/;

type Rules = Record<
  "verdict" | "passed" | "failed" | "closes" | "quotes" | "printed" | "headline" | "caveat",
  RegExp
> & {
  late: boolean;
  /** Set only if every runner in the output has one. */
  bookkeeping: RegExp | undefined;
};

export const reduceTests: Filter = (lines, { kind, succeeded, partial, otherWork }) => {
  if (kind !== "test" && kind !== "task") return undefined;
  // The verdict, or the start of a failure's report, may be in another part.
  if (partial) return withoutPasses(lines);
  const verdicts = lines.filter(({ body }) => ANY_VERDICT.test(body));
  const ranTests =
    verdicts.some(({ body }) => !BUILD_VERDICT.test(body)) || lines.some(({ body }) => TEST_TASK.test(body));
  if (verdicts.length === 0 || !ranTests) return kind === "test" ? withoutPasses(lines) : undefined;

  const rules = rulesOf(TEST_RUNNERS.filter(({ verdict }) => verdicts.some(({ body }) => verdict.test(body))));
  if (lines.some(({ body }) => rules.failed.test(body))) return red(lines, rules);
  if (succeeded && !verdicts.some(({ body }) => RED_VERDICT.test(body)))
    return green(lines, verdicts, rules, otherWork);
  // It failed for a reason that the runner's rules do not know, so any line may hold the cause.
  return withoutPasses(lines);
};

function rulesOf(runners: readonly TestRunner[]): Rules {
  const merged = (pick: (runner: TestRunner) => RegExp | undefined) =>
    startsWithAny(...runners.flatMap((runner) => pick(runner) ?? []));
  return {
    verdict: merged((runner) => runner.verdict),
    passed: merged((runner) => runner.passed),
    failed: merged((runner) => runner.failed),
    closes: merged((runner) => runner.closes),
    quotes: merged((runner) => runner.quotes),
    printed: merged((runner) => runner.printed),
    headline: merged((runner) => runner.headline ?? runner.verdict),
    caveat: merged((runner) => runner.caveat),
    bookkeeping: runners.every((runner) => runner.bookkeeping) ? merged((runner) => runner.bookkeeping) : undefined,
    late: runners.some((runner) => runner.reportsLate),
  };
}

function withoutPasses(lines: readonly Line[]): Filtered | undefined {
  const kept = lines.filter(({ body, alarm }) => alarm || !PASSING_TEST.test(body) || ANY_VERDICT.test(body));
  return kept.length < lines.length ? { lines: kept, reason: "passing tests" } : undefined;
}

function green(lines: readonly Line[], verdicts: readonly Line[], rules: Rules, otherWork = false): Filtered {
  const headlines = verdicts.filter(({ body }) => rules.headline.test(body));
  const { line: headline } = (headlines.length > 0 ? headlines : verdicts)
    .map((line) => ({ line, count: passes(line) }))
    .reduce((a, b) => (b.count >= a.count ? b : a));
  const alarming = alarmsInContext(lines, (line) => line.alarm && !rules.passed.test(line.body));
  const others = headlines.length > 1 ? `; this is one of ${headlines.length} verdicts, all green` : "";
  // What a task such as a release goes on to do after its tests is its report.
  const end = otherWork ? lines.lastIndexOf(verdicts.at(-1) ?? headline) : lines.length;
  const goesOn = (line: Line, index: number) => index > end && line.body !== "" && !ANY_STEP.test(line.body);
  return {
    lines: lines.filter(
      (line, index) =>
        line === headline ||
        goesOn(line, index) ||
        rules.caveat.test(line.body) ||
        (alarming[index] && !rules.passed.test(line.body)),
    ),
    reason: `all but the verdict${lines.some(goesOn) ? ", what follows it" : ""} and warnings${others}`,
    testRun: true,
  };
}

const passes = ({ body }: Line): number => Number(/\b(\d+) passed/.exec(body)?.[1] ?? 0);

/** For each line: whether it is inside a failure's own text. Only a line that is indented no deeper can end that. */
function quotedLines(lines: readonly Line[], rules: Rules): boolean[] {
  // Inside a failure, a verdict of passes alone is one that the test printed.
  const isOwnVerdict = (body: string) => rules.verdict.test(body) && (RED_VERDICT.test(body) || !/pass/.test(body));
  let depth = -1;
  return lines.map((line) => {
    const { body } = line;
    const ends = indentOf(line) <= depth && (rules.closes.test(body) || rules.failed.test(body) || isOwnVerdict(body));
    if (depth >= 0 && !ends) return true;
    depth = rules.quotes.test(body) ? indentOf(line) : -1;
    return false;
  });
}

function red(lines: readonly Line[], rules: Rules): Filtered {
  const quoted = quotedLines(lines, rules);
  const passed = lines.map(({ body }, index) => !quoted[index] && rules.passed.test(body));
  const keep = alarmsInContext(lines, (line, index) => line.alarm && !passed[index]);
  let inFailure = false;
  let undecided = 0;
  for (const [index, { body }] of lines.entries()) {
    const failed = rules.failed.test(body);
    const verdict = rules.verdict.test(body);
    if (failed && rules.late) keep.fill(true, undecided, index);
    if (failed || rules.printed.test(body)) inFailure = true;
    const closes = !quoted[index] && (verdict || rules.closes.test(body));
    if (closes) inFailure = false;
    if (closes || failed) undecided = index;
    keep[index] ||= inFailure || verdict || rules.bookkeeping?.test(body) === false;
  }
  const matters = ({ body, alarm }: Line) => alarm || !(DECORATION.test(body) || RUNNER_FRAME.test(body));
  return {
    lines: lines.filter((line, index) => keep[index] && !passed[index] && matters(line)),
    reason: "all but failures, warnings and verdicts",
    testRun: true,
  };
}
