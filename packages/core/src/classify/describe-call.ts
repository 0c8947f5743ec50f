import type { ToolCall } from "../messages.ts";
import { isRecallTool } from "../pointer.ts";
import { clip, endOf, isRecord, startOf } from "../text.ts";
import { unwrapCall } from "./unwrap-call.ts";

export type CallKind = "read" | "write" | "edit" | "shell" | "search" | "fetch" | "recall" | "other";

export interface CallInfo {
  /** The tool that really ran. */
  tool: string;
  kind: CallKind;
  arguments: Record<string, unknown>;
  path?: string;
  command?: string;
  /** One short line for people and for stubs. */
  label: string;
}

/** By the name in lower case, without separators and without an MCP server's prefix. */
const KINDS: [CallKind, RegExp][] = [
  ["read", /^(read|view|cat|open)(text|many)?(files?)?$|^notebookread$/],
  ["write", /^(write|create)(to)?file$|^write$/],
  ["edit", /^(multi|notebook)?edit(or|file)?$|^(apply)?(patch|diff)$|^strreplace|^replace(infile)?$/],
  ["shell", /^(exec|bash|sh|shell|terminal|localshell)$|^(exec|execute|run|shell)(shell|terminal)?(commands?|cmd)$/],
  ["search", /^(grep|glob|find|ls|rg)$|^list(dir|directory|files)$|search/],
  ["fetch", /fetch|^browser$/],
];
const LABEL_CHARS = 60;

function firstString(args: Record<string, unknown>, keys: string[]): string | undefined {
  return keys.map((key) => args[key]).find((value): value is string => typeof value === "string" && value !== "");
}

const quoted = (word: string): string => (/^[\w./=:@%+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function commandOf(args: Record<string, unknown>): string | undefined {
  if (Array.isArray(args.command)) return args.command.map((word) => quoted(String(word))).join(" ");
  if (Array.isArray(args.commands)) return args.commands.filter((line) => typeof line === "string").join("\n");
  return firstString(args, ["command", "cmd"]);
}

function kindOf(tool: string, args: Record<string, unknown>): CallKind {
  if (isRecallTool(tool)) return "recall";
  const name = (tool.split(/__|[.:]/).at(-1) ?? tool).toLowerCase().replace(/[_-]/g, "");
  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0] ?? "other";
  if (kind === "edit" && args.command === "view") return "read";
  return kind === "shell" && !commandOf(args) ? "other" : kind;
}

const oneLine = (text: string): string => clip(startOf(text, 400).replace(/\s+/g, " ").trim(), LABEL_CHARS);

/** The end of a path says most. */
function shortPath(path: string): string {
  if (path.length <= LABEL_CHARS) return oneLine(path);
  return `…${oneLine(endOf(path, LABEL_CHARS).replace(/^[^/\\]*(?=[/\\])/, ""))}`;
}

export function describeCall(call: Pick<ToolCall, "name" | "arguments">): CallInfo {
  const { name: tool, args } = unwrapCall(call.name, isRecord(call.arguments) ? call.arguments : {});
  const kind = kindOf(tool, args);
  const path = firstString(args, ["path", "file_path", "filePath", "target_file", "notebook_path", "file", "filename"]);
  const command = kind === "shell" ? commandOf(args) : undefined;
  const query =
    firstString(args, ["pattern", "query", "regex", "url"]) ??
    (kind === "recall" ? firstString(args, ["id"]) : undefined);
  const subject = query ? oneLine(query) : path ? shortPath(path) : "";
  const label = command
    ? `$ ${oneLine(command.replace(/^cd \S+(?: && |\n)/, ""))}`
    : `${oneLine(tool)} ${subject}`.trim();
  return { tool, kind, arguments: args, path, command, label };
}
