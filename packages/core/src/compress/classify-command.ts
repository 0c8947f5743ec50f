import { outputCommands } from "../shell/output-commands.ts";
import { skipOptions } from "../shell/unwrap.ts";
import { CEREMONIES, type Ceremony } from "./rules/ceremony.ts";

/**
 * `verbatim`: its output is the very thing that was asked for. `task`: it runs other commands, which may be tests.
 * `mixed-search`: a search among other commands.
 */
export type CommandKind = "verbatim" | "search" | "mixed-search" | "test" | "task" | "log" | "plain";

export interface CommandClass {
  kind: CommandKind;
  /** Set only if all the output comes from this one tool. */
  ceremony?: Ceremony | undefined;
  /** It runs a task that is not named for tests, and so may do more than run them. */
  otherWork?: boolean;
}

const words = (list: string): RegExp => new RegExp(`^(?:${list.replaceAll(" ", "|")})$`);

const VIEWERS = words(
  "[zb]?cat bzcat xzcat lz4?cat zstdcat batcat tac head tail g?sed [gmn]?awk nl less more cut paste sort uniq tr expand fmt pr pv envsubst rev fold column " +
    "jq yq json\\.tool gzip gunzip xz zstd xmllint xxd od hexdump strings base64 iconv dd tee pdftotext curl wget man type [Gg]et-[Cc]ontent " +
    "diff colordiff sdiff diff3 delta difft cmp comm contextclaw",
);
const SEARCHERS = words("[efz]?grep rg ag ack ugrep");
const TEST_RUNNERS = words("pytest py\\.test unittest jest vitest mocha");
const TASK_RUNNERS = words("g?make just task mise tox nox turbo nx rake mvnw? gradlew? npm pnpm yarn bun");
const LOG_READERS = words("journalctl dmesg stern");
const SCRIPT_RUNNERS = words("(?:ba|z)?sh");
/** Their scripts are not parsed. */
const OTHER_SHELLS = words("fish t?csh nu pwsh powershell cmd wsl");
const INTERPRETERS = words("(?:python|pypy)[\\d.]* node deno bun perl ruby php");
/** After these, the rest of the line is another command, or a script that holds one. */
const LAUNCHERS = words("docker podman kubectl su adb chroot flock watch");
/** Without `-v` these print only errors. */
const QUIET = words("mkdir rm cp mv touch chmod ln");
const LEADING = "-C -c -f -n -o -p --git-dir --work-tree --prefix --cwd --dir --filter -F -w --namespace --context";

/** With one of these, a test run was started for what it prints beside its verdict. */
const REPORT_OPTION =
  /^(?:-[vxql]*s[vxql]*|-r[a-zA-Z]{1,9}|--capture=(?:no|tee-sys)|-coverprofile|--no-?capture|--show-output|--co|--collect-only|--listTests|--?list|--durations|--?cov|--?cover(?:age)?|-bench|--help|-h)(?:=|$)/;
/** The same for a task: `npm run test:coverage`, `make bench`. */
const REPORT_TASK = /(?:^|[:_-])(?:cov|cover|coverage|bench|benchmarks?)$/;
const TEST_TASK = /^t$|test|^check$|^verify$/i;
/** A search for these matches every line, and so prints the file. */
const EVERY_LINE = /^\^?(?:\.[*+]?)?\$?$/;
const PATCH_OPTION = /^(?:-[pu]|-U\d*|-L.*|--patch.*|--unified.*|--word-diff.*|--cc)$/;

/** An unclear command may be printing a file, so it counts as `verbatim`. */
export function classifyCommand(command: string): CommandClass {
  const parts = outputCommands(command)?.filter((argv) => !isQuiet(argv));
  if (!parts?.length) return { kind: "verbatim" };
  const ceremonies = new Set(parts.map(ceremonyOf));
  return {
    kind: commonKind(new Set(parts.map(parts.length > 1 ? kindAmongOthers : kindOf))),
    ceremony: ceremonies.size === 1 ? [...ceremonies][0] : undefined,
    otherWork: parts.some(isOtherWork),
  };
}

const isQuiet = ([program = "", ...args]: string[]): boolean =>
  QUIET.test(program) && !args.some((arg) => /^-[a-zA-Z]*v|^--verbose|^\/dev\//.test(arg));

/** For one of several commands. A build is `plain` here, or cutting a passing test run beside it would cut its output. */
const kindAmongOthers = (argv: string[]): CommandKind => (isOtherWork(argv) ? "plain" : kindOf(argv));

const isOtherWork = (argv: string[]): boolean => kindOf(argv) === "task" && !argv.some((word) => TEST_TASK.test(word));

function commonKind(kinds: Set<CommandKind>): CommandKind {
  if (kinds.has("verbatim")) return "verbatim";
  if (kinds.size === 1) return [...kinds][0] ?? "verbatim";
  if (kinds.has("search")) return "mixed-search";
  return kinds.size === 2 && kinds.has("test") && kinds.has("task") ? "task" : "plain";
}

/** The program, its subcommand, and the word after that. `uv pip` counts as `pip`, and `docker compose` as `docker`. */
function headOf(argv: string[]): [string, string, string] {
  const at = skipOptions(argv, argv[1]?.startsWith("+") ? 2 : 1, LEADING);
  const [program = "", subcommand = ""] = [argv[0], argv[at]];
  if (program === "uv" && subcommand === "pip") return headOf(argv.slice(at));
  if (program === "docker" && /^(?:compose|image|container)$/.test(subcommand))
    return headOf([program, ...argv.slice(at + 1)]);
  return [program, subcommand, argv[skipOptions(argv, at + 1)] ?? ""];
}

function ceremonyOf(argv: string[]): Ceremony | undefined {
  const [program, subcommand] = headOf(argv);
  return CEREMONIES.find(({ programs, subcommands }) => programs.test(program) && subcommands.test(subcommand));
}

function kindOf(argv: string[]): CommandKind {
  const head = headOf(argv);
  const [program, subcommand] = head;
  if (showsContent(head, argv)) return "verbatim";
  if (SEARCHERS.test(program) || (program === "git" && subcommand === "grep")) return "search";
  if (LOG_READERS.test(program) || (subcommand === "logs" && !TASK_RUNNERS.test(program))) return "log";
  const kind = runnerKind(head, argv);
  if (kind === "task" && head.some((word) => REPORT_TASK.test(word))) return "plain";
  // Outside pytest, -s is "silent", "settings" or "start directory", and -r "recursive".
  const options = /^(?:pytest|py\.test)$/.test(program) ? argv : argv.filter((arg) => !/^-(?:r|[vxql]*s)/.test(arg));
  return kind && !options.some((arg) => REPORT_OPTION.test(arg)) ? kind : "plain";
}

function showsContent([program, subcommand, next]: [string, string, string], argv: string[]): boolean {
  if (INTERPRETERS.test(program) && runsInlineCode(argv)) return true;
  // A shell with no script reads its commands from stdin.
  if (OTHER_SHELLS.test(program) || (SCRIPT_RUNNERS.test(program) && subcommand === "")) return true;
  if (SEARCHERS.test(program)) return printsEveryLine(argv);
  if (LAUNCHERS.test(program) && subcommand !== "logs" && argv.some(namesViewer)) return true;
  switch (program) {
    case "git":
      if (subcommand === "status") return argv.some((arg) => /^(?:-v+|--verbose)$/.test(arg));
      if (/^(?:diff.*|show|blame|annotate|cat-file|format-patch|range-diff)$/.test(subcommand)) return true;
      return (
        (subcommand === "stash" && next === "show") ||
        (subcommand === "log" && argv.some((arg) => PATCH_OPTION.test(arg)))
      );
    case "echo":
    case "printf":
      return argv.some((arg) => /\$(?!\?)|`/.test(arg));
    case "find":
    case "fd":
      return argv.some((arg) => /^-(?:exec|execdir|x|X|-exec)$/.test(arg));
    case "unzip":
      return argv.some((arg) => /^-q*[pc]/.test(arg));
    case "tar":
      return argv.some((arg) => /^(?:-?[a-zA-Z]{0,4}O[a-zA-Z]{0,4}|--to-stdout)$/.test(arg));
    case "gh":
      return subcommand === "api" || next === "diff";
    case "openclaw":
      return subcommand === "contextclaw";
    default:
      return VIEWERS.test(program) || /^(?:diff|cat)$/.test(subcommand) || next === "diff";
  }
}

function printsEveryLine(argv: string[]): boolean {
  const pattern = argv[skipOptions(argv, 1)];
  return argv.includes("--passthru") || (pattern !== undefined && EVERY_LINE.test(pattern));
}

const namesViewer = (script: string): boolean => script.split(/[\s;&|(]+/).some((word) => VIEWERS.test(word));

/** Code such as `python -c` prints only what the model asked for, often a file, so it is never compressed. */
function runsInlineCode(argv: string[]): boolean {
  const script = skipOptions(argv, 1);
  const options = argv.slice(1, script);
  if (options.includes("--test")) return false;
  return script >= argv.length || options.some((option) => /^(?:-[a-z]{0,4}[cepE]|-|--eval|--print)$/.test(option));
}

function runnerKind([program, subcommand, next]: [string, string, string], argv: string[]): CommandKind | undefined {
  if (TEST_RUNNERS.test(program) || (program === "node" && argv.includes("--test"))) return "test";
  if (program === "go" || program === "cargo") return /^(?:t|test)$/.test(subcommand) ? "test" : undefined;
  if (TASK_RUNNERS.test(program)) {
    if (/^(?:install|i|ci|add|update|ls|list|view|info|why|audit|outdated|pack|publish)$/.test(subcommand))
      return ceremonyOf(argv) || program === "npm" ? undefined : "task";
    return subcommand === "" && program === "yarn" ? undefined : "task";
  }
  if (program === "gh" && subcommand === "run" && next === "view" && argv.some((arg) => arg.startsWith("--log")))
    return "task";
  const script = SCRIPT_RUNNERS.test(program) ? subcommand : program;
  return /(?:^|[/_-])tests?(?:\.sh)?$/.test(script) ? "task" : undefined;
}
