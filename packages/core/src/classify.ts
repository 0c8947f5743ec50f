import type { ContentType } from "./content-type.ts";
import { outputCommands } from "./shell/output-commands.ts";
import { SEARCHERS, SILENT, VIEWERS } from "./shell/programs.ts";
import { endOf, startOf } from "./text.ts";
import type { Holds } from "./tools/catalog.ts";
import { INSTRUCTION_FILE, LOG_FILE } from "./tools/conventions.ts";
import { type CallInfo, partsOf, readsWholeFile } from "./tools/describe-call.ts";
import { outcomeOf, wrapperFailed } from "./tools/envelope.ts";
import { commandsOf, filesOf, filesShown, isFileTool } from "./tools/files.ts";
import { APPENDED_INSTRUCTIONS, RUN, TOOL_ERROR, USER_OBJECTION } from "./tools/host-text.ts";
import { unwrapText } from "./tools/unwrap-result.ts";

export interface Classification {
  type: ContentType;
  /** The file that it shows, if it shows one. */
  path?: string;
  wholeFile?: boolean;
  holds?: Holds;
  failed: boolean;
  /** It is a program's output or a log, whose words may report a failure that `failed` does not. */
  mayReportFailure?: boolean;
  exitCode?: number;
  /** A command that was stopped or is still running. */
  unfinished?: boolean;
  /** What OpenClaw tells the model about one turn. It keeps that in the history only for models that bind their thinking. */
  isContext?: boolean;
}

type Shows = Pick<Classification, "type" | "path" | "wholeFile">;

const SAMPLE_CHARS = 2000;
/** A longer result that opens like an error is more likely a log that was read. */
const ERROR_CHARS = 2000;
const SCHEMA_PATH = /(schema|openapi|swagger)[\w.-]*\.(json|ya?ml)$/i;
const CONFIG_PATH = /\.(jsonc?|json5|ya?ml|toml|ini|cfg|conf|lock|properties|plist)$|(^|[/\\])\.(env(\.\w+)?|\w+rc)$/i;
const SCHEMA_TEXT = /"(\$schema|input_?[sS]chema)"\s*:|"type"\s*:\s*"object",\s*"(properties|required)"/;
const TRACE = /^Traceback \(most recent|^ +at \S.{0,200}:\d+(:\d+)?\)?$|^goroutine \d+ \[|^thread '.{0,80}' panicked/m;

function typeOfFile(path = ""): ContentType {
  if (SCHEMA_PATH.test(endOf(path, 200))) return "json-schema";
  return CONFIG_PATH.test(endOf(path, 200)) ? "config-dump" : "tool-file-read";
}

function classifyRun(call: CallInfo): Shows {
  const command = call.command ?? "";
  const commands = (outputCommands(command) ?? []).filter(([program = ""]) => !SILENT.has(program));
  const all = (test: (program: string, next?: string) => boolean) =>
    commands.length > 0 && commands.every(([program = "", next]) => test(program, next));
  if (all((program, next) => SEARCHERS.has(program) || (program === "git" && next === "grep"))) {
    return { type: "tool-search-result" };
  }
  if (all((program, next) => program === "env" || program === "printenv" || next === "config")) {
    return { type: "config-dump" };
  }
  // `make | tail` ends in a viewer too, but shows no file.
  const source = /^(?:\S*sh -l?c ['"])?(?:cd \S+(?: && |\n))?(\w+)/.exec(command)?.[1] ?? "";
  if (all((program) => VIEWERS.has(program))) {
    if (SEARCHERS.has(source)) return { type: "tool-search-result" };
    const [path] = filesOf(call);
    const wholeFile = /^cat \S+$/.test(command) && call.script?.isVerbatim !== false;
    if (VIEWERS.has(source)) return { type: typeOfFile(path), path, wholeFile };
  }
  return { type: "tool-cmd-output" };
}

const hasTrace = (text: string): boolean =>
  TRACE.test(startOf(text, SAMPLE_CHARS)) || TRACE.test(endOf(text, SAMPLE_CHARS));

function typeOfText(text: string): ContentType {
  if (/^\s{0,20}[[{]/.test(text) && SCHEMA_TEXT.test(startOf(text, SAMPLE_CHARS))) return "json-schema";
  return hasTrace(text) ? "error-trace" : "tool-generic";
}

function shownBy(call: CallInfo, text: string): Shows {
  if (call.kind === "shell") return classifyRun(call);
  if (call.kind === "read") return { type: typeOfFile(call.path), path: call.path, wholeFile: readsWholeFile(call) };
  if (call.shows) return { type: call.shows };
  if (call.kind === "search") return { type: "tool-search-result" };
  return { type: call.kind === "other" ? typeOfText(text) : "tool-generic" };
}

/** A script's result is a command's output if it ran one, and otherwise what its first call gives that is no change of a file. */
function shownByScript(parts: CallInfo[], text: string): Shows {
  const all = parts.filter((part) => !isFileTool(part)).map((part) => shownBy(part, text));
  const [first = { type: "tool-generic" as const }] = all;
  if (all.some(({ type }) => type === "tool-cmd-output")) return { type: "tool-cmd-output" };
  return { type: first.type, path: all.every(({ path }) => path === first.path) ? first.path : undefined };
}

/** Spares most commands a second parse. */
const MAY_NAME_INSTRUCTIONS = /\.mdc?\b|rules/;
/** A result that failed and is shorter than this holds the error alone. */
const LEAST_INSTRUCTION_CHARS = 400;
const MOST_CARE_FIRST: Holds[] = ["answers", "instructions", "report", "look-up"];

function heldBy(call: CallInfo, text: string, failed: boolean): Holds | undefined {
  const held = partsOf(call).map(({ holds }) => holds);
  const mayLoad = !call.command || MAY_NAME_INSTRUCTIONS.test(call.command);
  if (mayLoad && filesShown(call).some(({ path }) => INSTRUCTION_FILE.test(path))) held.push("instructions");
  if (call.kind === "read" && APPENDED_INSTRUCTIONS.test(text)) held.push("instructions");
  if (USER_OBJECTION.test(text)) held.push("answers");
  const holds = MOST_CARE_FIRST.find((each) => held.includes(each));
  return failed && holds !== "answers" && text.length < LEAST_INSTRUCTION_CHARS ? undefined : holds;
}

/** Source files, their history and search hits in them are full of the words that report a failure. */
function mayReportFailure(call: CallInfo): boolean {
  if (filesOf(call).some((path) => LOG_FILE.test(path))) return true;
  if (!call.command)
    return call.kind === "other" && !call.holds && (call.shows ?? "tool-cmd-output") === "tool-cmd-output";
  const showsSource = ([program = "", next = ""]: string[]) =>
    [VIEWERS, SEARCHERS, SILENT].some((set) => set.has(program)) ||
    (program === "git" && /^(?:diff|show|log|blame|grep)$/.test(next));
  return !commandsOf(call)?.every(({ argv }) => showsSource(argv));
}

/** The call decides the type. The text is looked at only for a tool of no known kind, and for how the call ended. */
export function classifyResult(call: CallInfo, text: string, isError: boolean): Classification {
  const parts = partsOf(call);
  const isBackgroundRun = RUN.inBackground.test(startOf(text, SAMPLE_CHARS));
  const ran = isBackgroundRun || parts.some(({ kind, shows }) => kind === "shell" || shows === "tool-cmd-output");
  const { exitCode, unfinished } =
    ran || call.kind === "edit" ? outcomeOf(text) : { exitCode: undefined, unfinished: undefined };
  const threw = isError || ((call.wrapped || call.kind === "other") && wrapperFailed(text));
  const saysSo =
    !ran &&
    (call.kind === "edit" || text.length <= ERROR_CHARS) &&
    TOOL_ERROR.test(call.wrapped ? unwrapText(text) : text);
  const failed = threw || saysSo || Boolean(exitCode);
  const holds = isBackgroundRun ? undefined : heldBy(call, text, failed);
  if (threw && !ran && !holds) return { type: "error-trace", failed };
  const shows = isBackgroundRun
    ? { type: "tool-cmd-output" as const }
    : call.parts
      ? shownByScript(parts, text)
      : shownBy(call, text);
  const crashed = failed && shows.type === "tool-cmd-output" && hasTrace(call.wrapped ? unwrapText(text) : text);
  return {
    ...shows,
    ...(crashed && { type: "error-trace" }),
    holds,
    failed,
    mayReportFailure: isBackgroundRun || parts.some(mayReportFailure),
    exitCode,
    unfinished,
  };
}
