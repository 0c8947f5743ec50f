import type { ContentType } from "./content-type.ts";
import { outputCommands } from "./shell/output-commands.ts";
import { endOf, startOf } from "./text.ts";
import { type CallInfo, filesOf, readsWholeFile } from "./tools/describe-call.ts";
import { outcomeOf } from "./tools/envelope.ts";

export interface Classification {
  type: ContentType;
  /** The file that it shows, if it shows one. */
  path?: string;
  wholeFile?: boolean;
  failed: boolean;
  exitCode?: number;
  /** A command that was stopped or is still running. */
  unfinished?: boolean;
  /** What OpenClaw tells the model about one turn. It keeps that in the history only for models that bind their thinking. */
  isContext?: boolean;
}

const SAMPLE_CHARS = 2000;
const SCHEMA_PATH = /(schema|openapi|swagger)[\w.-]*\.(json|ya?ml)$/i;
const CONFIG_PATH = /\.(jsonc?|json5|ya?ml|toml|ini|cfg|conf|lock|properties|plist)$|(^|[/\\])\.(env(\.\w+)?|\w+rc)$/i;
const SCHEMA_TEXT = /"(\$schema|input_?[sS]chema)"\s*:|"type"\s*:\s*"object",\s*"(properties|required)"/;
const TRACE = /^Traceback \(most recent|^ +at \S.{0,200}:\d+(:\d+)?\)?$|^goroutine \d+ \[|^thread '.{0,80}' panicked/m;
const VIEWERS = new Set(["cat", "bat", "nl", "head", "tail", "sed", "less", "more"]);
const SEARCHERS = new Set(["grep", "egrep", "rg", "ag", "ack", "find", "fd", "ls", "tree"]);
const SILENT = new Set(["cd", "echo", "printf", "pwd", "true"]);

function typeOfFile(path = ""): ContentType {
  if (SCHEMA_PATH.test(endOf(path, 200))) return "json-schema";
  return CONFIG_PATH.test(endOf(path, 200)) ? "config-dump" : "tool-file-read";
}

function classifyRun(call: CallInfo): Pick<Classification, "type" | "path" | "wholeFile"> {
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
    if (VIEWERS.has(source)) return { type: typeOfFile(path), path, wholeFile: /^cat \S+$/.test(command) };
  }
  return { type: "tool-cmd-output" };
}

const hasTrace = (text: string): boolean =>
  TRACE.test(startOf(text, SAMPLE_CHARS)) || TRACE.test(endOf(text, SAMPLE_CHARS));

function typeOfText(text: string): ContentType {
  if (/^\s{0,20}[[{]/.test(text) && SCHEMA_TEXT.test(startOf(text, SAMPLE_CHARS))) return "json-schema";
  return hasTrace(text) ? "error-trace" : "tool-generic";
}

/** The call decides the type. The text is looked at only for a tool of no known kind, and for a command that failed. */
export function classifyResult(call: CallInfo, text: string, isError: boolean): Classification {
  if (call.kind === "shell") {
    const { exitCode, unfinished } = outcomeOf(text);
    const failed = isError || Boolean(exitCode);
    const found = classifyRun(call);
    const crashed = failed && found.type === "tool-cmd-output" && hasTrace(text);
    return { ...found, ...(crashed && { type: "error-trace" }), failed, exitCode, unfinished };
  }
  if (isError) return { type: "error-trace", failed: true };
  if (call.kind === "read")
    return { type: typeOfFile(call.path), path: call.path, wholeFile: readsWholeFile(call), failed: false };
  if (call.shows) return { type: call.shows, failed: false };
  if (call.kind === "search") return { type: "tool-search-result", failed: false };
  return { type: call.kind === "other" ? typeOfText(text) : "tool-generic", failed: false };
}
