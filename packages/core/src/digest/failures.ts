/**
 * The lines in which a program says that something failed. An exit code cannot be trusted to: a pipe, a later command or
 * a script hides it. The patterns are the shapes of such reports, so that source code which handles errors is not one.
 */
import { anyOf, startOf } from "../text.ts";

/** Far cheaper than the patterns, and in every line that they match. */
const HINT =
  /fail|err|fatal|panic|exception|traceback|not (?:ok|found)|no such|denied|[✗✖✕✘×●❌]|^E |exit|killed|fault|abort|time[d ]*out|reject|conflict|problem|issue|cannot|:\d+:\d+: |\*\*/gim;
const LINE_CHARS = 400;

/** A count of failures that is not none. */
const TALLY = anyOf(
  [
    /(?<![\w.:#/-])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?)(?=$|[,;:)|]|\.(?!\w)| (?:\d|[(|=]|in\b|and\b|found|generated|out of))/,
    /\b(?:failures|errors|failed)[:=] ?[1-9]/,
    /^[#ℹ] fail [1-9]|^[1-9]\d* issues?:/,
  ],
  "i",
);

const REPORT = anyOf([
  // Test runners.
  /(?:^|[\s[(:])(?:FAIL|FAILED|FAILURES?)(?:$|[\s\]):.!])/,
  /^\s*(?:[✗✖✕✘×❌] |● (?!Console|\S+\.\w+ +(?:- |\S+ +(?:in)?active))|not ok\b|\d+\) (?:test |Failure:|Error:))|^E {2,}\S/,
  // Crashes.
  /^\s*(?:Uncaught |Caused by: |\*\* \(|\[)?[\w.$]*(?:Error|Exception)(?: \[\w+\])?(?:\)|: (?![\w.]+,$)|$)/,
  /^(?:panic: |fatal error: |Traceback \(most recent|Exception in thread |\*\* \(|CONFLICT \()|^thread .{1,100} panicked|\bDATA RACE$/,
  // Compilers and linters.
  /(?:^|[:)\]-] +)(?:fatal )?(?:error|fatal)(?:\[[\w/-]+\]| [A-Z]{1,4}\d+)?: /,
  /^\s+\d+:\d+ +error |^[^\s:]{1,200}\.(?:go|py):\d+:\d+: /,
  // Logs, package managers, builds and the shell.
  /(?:^|[\s[])(?:ERROR|FATAL|CRITICAL|ERR!|ELIFECYCLE|ERR_[A-Z_]+)(?:$|[\s\]:])|^npm error |^E: |(?:^|[ #])\[(?:error|fatal)\]|\blevel"?[=:] ?"?(?:error|fatal)\b/,
  /^[\w./-]{1,60}(?:\[\d+\])?: (?:\*\*\* |.*(?:[Cc]ommand not found|: not found|No such file or directory|Permission denied|cannot \w+ |[Ff]ailed to ))/,
  /^(?:[Ee]xit(?:ed with)?(?: status| code)?|EXIT(?:_CODE)?|rc)[ :=]+[1-9]\d*$|^(?:Killed|Aborted|Segmentation fault)\b|^ ! \[(?:remote )?rejected\]|^curl: \(\d+\)/,
  /^(?:\[[\w-]{1,20}\] |[^\w"+-]{0,3})(?:[Ff]ailed (?:to|with) |(?:[\w-]+ ){1,3}(?:failed|timed out|error occurred)(?:$|[.:!]| (?:with|after|in|due|for)\b))/,
]);

/** A test that passed may have any name, a change or a search hit may hold any text, and a comment says what may happen. */
const SAYS_NOTHING =
  /^\s*(?:[✓✔√] |(?:--- )?PASS\b|ok \d|=== RUN|\/\/|# (?!fail)|\* )|(?:\.\.\. ok|PASSED(?: +\[ *\d+%\])?)$/;
const PREFIX = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z |^\d+[:-]/;

export interface Failures {
  /** Distinct, in order. */
  reports: string[];
  tallies: string[];
}

const MOST_LINES = 40;

export function findFailures(text: string): Failures {
  const [reports, tallies] = [new Set<string>(), new Set<string>()];
  const hint = new RegExp(HINT);
  for (let found = hint.exec(text); found; found = hint.exec(text)) {
    const start = text.lastIndexOf("\n", found.index) + 1;
    const end = text.indexOf("\n", found.index);
    hint.lastIndex = end === -1 ? text.length : end;
    const line = startOf(text.slice(start, hint.lastIndex), LINE_CHARS).trimEnd();
    const said = line.replace(PREFIX, "");
    if (SAYS_NOTHING.test(said)) continue;
    const kind = TALLY.test(said) ? tallies : REPORT.test(said) ? reports : undefined;
    if (kind && kind.size < MOST_LINES) kind.add(line);
  }
  return { reports: [...reports], tallies: [...tallies] };
}

/** The most telling first: the last tally, the first report, and then the others. */
export function failureLines(text: string): string[] {
  const { reports, tallies } = findFailures(text);
  return [...tallies.slice(-1), ...reports, ...tallies.slice(0, -1)];
}

/** Where the output is files or their history, only the programs' own complaints count, which open with their names. */
export function complaintsOf(programs: string[], text: string): string[] {
  const isOwn = (name: string) =>
    programs.includes(name) || /^(?:ba|z)?sh$/.test(name) || (name === "fatal" && programs.includes("git"));
  const lines = text.matchAll(/^(?:[\w/]{0,40}\/)?(\w{2,12}): \S.{0,300}/gm);
  return Array.from(lines)
    .flatMap(([line, name = ""]) => (isOwn(name) && !/binary file/i.test(line) ? line : []))
    .slice(0, MOST_LINES);
}
