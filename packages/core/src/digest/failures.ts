/**
 * The lines in which a program says that something failed. An exit code cannot be trusted to: a pipe, a later command or
 * a script hides it. The patterns are the shapes of such reports, so that source code which handles errors is not one.
 */
import { anyOf, startOf } from "../text.ts";

/** These say their own name only to complain. Others, such as make and go, also do to say how they get on. */
const QUIET_PROGRAMS =
  "sh bash dash awk base64 chmod chown cp cut date diff env expr find git grep gzip id jq kill ln ls mkdir mv node patch rm rmdir rsync scp sed sort ssh tar touch unzip xargs xz";
const COMPLAINT = new RegExp(
  `^(?:${QUIET_PROGRAMS.replaceAll(" ", "|")}): (?![Ww]arning|Removing leading|v?\\d+\\.|.*binary file).+ `,
);

/** Far cheaper than the patterns, and in every line that they match. */
const HINT =
  /fail|err|fatal|panic|exception|traceback|not |n't |unable|no (?:such|module|space)|denied|refused|[✗✖✕✘×●❌]|^[E!][ :]|exit|killed|terminate|fault|abort|time[d ]*out|reject|conflict|issue|offense|invalid|unknown|unrec|unexpected|line \d|:\d+:\d+: |^\w{2,6}: |\*\*/gim;
const LINE_CHARS = 400;

/** A count of failures that is not none. */
const TALLY = anyOf(
  [
    /(?<![\w.:#/-])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?)(?=$|[,;:)|]|\.(?!\w)| (?:\d|[(|=]|in\b|and\b|found|generated|out of))/,
    /\b(?:failures|errors|failed)[:=] {0,8}[1-9]/,
    /^[#ℹ] fail [1-9]|^[1-9]\d* issues?:|\b[1-9]\d* offenses? detected/,
  ],
  "i",
);

/** How a sentence says that something could not be done. */
const TROUBLE =
  /(?:[Cc]annot|[Cc]an't|[Cc]ould(?: not|n't)|[Uu]nable to|[Ff]ailed(?: to)?) \w|[Cc]ommand not found|: not found|No (?:such|module|space) |\b(?:denied|refused|timed out)\b|\bfailed\.?$/;
/** By the custom of Unix, a program that gives up says its name first. A level, or a commit's kind, is no such name. */
const PROGRAM =
  /^(?!(?:warn(?:ing)?|hint|note|info|debug|help|fix|feat|chore|docs|test|refactor|WARN(?:ING)?|INFO|DEBUG|Warning|Note):)[\w./@-]{1,60}(?:\[\d+\]|(?<=sh):\d+)?: /;

const REPORT = anyOf([
  // Test runners.
  /(?:^|[\s[(:])(?:FAIL|FAILED|FAILURES?)(?:$|[\s\]):.!])/,
  /^\s*(?:[✗✖✕✘×❌] |● (?!Console|\S+\.\w+ +(?:- |\S+ +(?:in)?active))|not ok\b|\d+\) (?:test |Failure:|Error:))|^E {2,}\S/,
  /\.{3} ?Failed$|\b[Ss]ome tests failed/,
  // Crashes.
  /^\s*(?:Uncaught |Caused by: |\*\* \(|\[)?[\w.$]*(?:Error|Exception)(?: \[\w+\])?(?:\)|: (?![\w.]+,$)|$)/,
  /^(?:panic: |fatal error: |Traceback \(most recent|Exception in thread |\*\* \(|CONFLICT \()|^thread .{1,100} panicked|\bDATA RACE$/,
  /^\S+:\d+:in .*\([\w:]+\)$|^terminate called /,
  // A line that opens with the word, perhaps inside a frame or after the name of who speaks.
  /^[^\w"'`+*-]{0,4}(?:\d+==)?(?:[A-Z]\w{0,12} ){0,2}(?:[Ee]rror|ERROR)(?:: +\S.*[^,;]$|!| (?:at|in|on|from|near|response|occurred|while|when|during|Command) | \w+ing .*: )/,
  /^(?:Cannot|Can't|Could not|Couldn't|Unable to) \w|^! [A-Z][a-z]+ |^e: \S|\bis not recognized as /,
  // Compilers and linters.
  /(?:^|[:)\]-] +)(?:fatal )?(?:error|fatal)(?:\[[\w/-]+\]| [A-Z]{1,4}\d+)?: /,
  /^\s+\d+:\d+ +error |^[^\s:]{1,200}\.(?:go|py):\d+:\d+: | \(error\): |\bstyle issues found in /,
  /^(?:[Ss]yntax|[Pp]arse) error\b|^\S+:\d+: \*\*\* |^Died at /,
  // Logs, package managers, builds and the shell.
  COMPLAINT,
  /\b[Ee]xiting with (?:code|status) [1-9]/,
  /(?:^|[\s[])(?:ERROR|FATAL|CRITICAL|ERR!|ELIFECYCLE|ERR_[A-Z_]+)(?:$|[\s\]:])|^npm error |^E: |(?:^|[ #])\[(?:error|fatal)\]|\blevel"?[=:] ?"?(?:error|fatal)\b/,
  new RegExp(
    `${PROGRAM.source}(?:\\*\\*\\* |(?:-c: )?line \\d+: |(?:invalid|unknown|unrecognized|unexpected|not an?) |.*(?:${TROUBLE.source}))`,
  ),
  /^(?:[Ee]xit(?:ed with)?(?: status| code)?|EXIT(?:_CODE)?|rc)[ :=]+[1-9]\d*$|^(?:Killed|Aborted|Segmentation fault)\b|^ ! \[(?:remote )?rejected\]|^curl: \(\d+\)/,
  /^(?:\[[\w-]{1,20}\] |[^\w"+-]{0,3})(?:[Ff]ailed (?:to|with) |(?:[\w.-]+ ){1,3}(?:failed|timed out|error occurred)(?:$|[.:;!]| (?:with|after|in|due|for|because)\b))/,
]);

/** A test that passed may have any name, a comment says what may happen, and a banner names nothing. */
const SAYS_NOTHING =
  /^\s*(?:[✓✔√] |(?:--- )?PASS\b|ok \d|=== RUN|=+ FAILURES =|\/\/|# (?!fail)|\* )|(?:\.\.\. ok|PASSED(?: +\[ *\d+%\])?)$/;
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
