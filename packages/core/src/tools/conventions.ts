/** How tools and their arguments are usually named. This covers the tools that the catalog lacks, such as MCP servers'. */
import type { ContentType } from "../content-type.ts";
import { isRecallTool } from "../pointer.ts";
import { anyOf } from "../text.ts";
import type { Field, Holds, ToolKind, ToolTraits } from "./catalog.ts";

/** Matched against the name in lower case, without separators and without an MCP server's prefix. */
const KINDS: [ToolKind, RegExp][] = [
  ["read", /^(read|view|cat|open)(text|many|multiple)?(files?)?$|^getfilecontents?$|^notebookread$/],
  ["write", /^(write|create)(to|text)?file$|^write$/],
  [
    "edit",
    /^(multi|notebook)?edit(or|file)?$|^(apply)?(patch|diff)$|^strreplace|^replace(infile)?$|(search|find)(and)?replace/,
  ],
  ["shell", /^(exec|bash|sh|shell|terminal|localshell)$|^(exec|execute|run|shell)(shell|terminal)?(commands?|cmd)$/],
  ["search", /^(grep|glob|find|ls|rg)$|^list(dir|directory|files)$|search/],
  ["fetch", /fetch|^browser$/],
];
/** What ends the prefix in `mcp__files__read`, `files.read` and `files:read`. */
const PREFIX_END = /__|[.:]/;

/** Matched against the whole name. */
const SHOWS_SCHEMA = /^tool_?(search|describe)$|schema/i;
const SHOWS: [ContentType, RegExp][] = [
  ["config-dump", /config/i],
  ["tool-cmd-output", /^(process|write_stdin|bash_?output)$/i],
];

/** Matched like `KINDS`. */
const HOLDS: [Holds, RegExp][] = [
  ["answers", /^(ask|prompt)(the)?(user|human|followup)|^askquestions?$|^request(user|human)input$|^questions?$/],
  ["instructions", /^(use|load|read|activate|invoke)?skill$/],
  ["report", /subagent|^delegate|^(invoke|run|call|ask)agent$/],
  ["look-up", /fetch|scrape|(web|memory|news)search|search(web|memory|memories)/],
];

/** The MCP server or other namespace in a tool's name. Empty if there is none. */
export const serverOf = (name: string): string => name.split(PREFIX_END).slice(0, -1).join(".");

export function guessTraits(name: string): ToolTraits {
  const bare = (name.split(PREFIX_END).at(-1) ?? name).toLowerCase().replace(/[_-]/g, "");
  const kind = isRecallTool(name) ? "recall" : (KINDS.find(([, pattern]) => pattern.test(bare))?.[0] ?? "other");
  if (SHOWS_SCHEMA.test(name)) return { kind, shows: "json-schema" };
  const holds = HOLDS.find(([, pattern]) => pattern.test(bare))?.[0];
  if (kind !== "other" && kind !== "shell") return { kind, holds };
  return { kind, holds, shows: SHOWS.find(([, pattern]) => pattern.test(name))?.[0] };
}

/** Tried for tools with a row too, because models mix up the names that different hosts use, and hosts accept that. */
export const USUAL_FIELDS: Record<Field, string[]> = {
  path: [
    "path",
    "file_path",
    "filePath",
    "target_file",
    "notebook_path",
    "relative_path",
    "absolute_path",
    "file",
    "filename",
  ],
  command: ["command", "cmd"],
  argv: ["command"],
  commands: ["commands"],
  folder: ["workdir", "cwd", "working_directory"],
  query: ["pattern", "query", "regex"],
  url: ["url"],
  patch: ["input", "patch"],
  code: ["code"],
  // These two have too many spellings for a list: see the patterns below.
  range: [],
  replaced: [],
};

export const REPLACED_FIELD = /^old|^(search|find|needle)$/i;
export const RANGE_FIELD = /^(offset|limit|cursor|pages|view_range|head|tail|(start|end)_?line)$/i;
/** Broad on purpose: a partial read that is taken for a whole one would make earlier reads of its file obsolete. */
export const POSSIBLE_RANGE_FIELD = /offset|limit|cursor|range|line|page|head|tail|start|^(end|from|to)|length|max/i;
/** Arguments that say why or how a call is made, or what it writes. Any other may say where, as a host or a branch does. */
export const MANNER_FIELD =
  /^(description|title|explanation|justification|reason|instructions?|optional|encoding|login|p?tty|shell|prefix_rule|contents?|file_text|text)$|timeout|yield|background|sandbox|approval|permission/i;

/** Arguments that any tool can be trusted to take free text in. */
export const FREE_TEXT_FIELD =
  /(content|text|string|str|body|command|cmd|code|script|input|patch|diff|prompt|task|message|description)s?$/i;

/** Anthropic's text editor tool and its copies also read files. */
export const onlyViews = (args: Record<string, unknown>): boolean => args.command === "view";

/** As in `gateway({ action: "config.get" })`. */
export const asksForConfig = ({ action }: Record<string, unknown>): boolean =>
  typeof action === "string" && action.startsWith("config");

/** Tools whose call holds the agent's whole plan, or its list of things to do. */
export const PLAN_TOOL = /(?:todo_?write|write_?todos|update_?plan|exit_?plan_?mode)$/i;

/** Tools that run the agent's own work, such as its plan, its schedule and its sub-agents, and bring nothing in from outside. */
export const STEERING_TOOL =
  /agent|^task|plan_?mode|update_?plan|todo_?(?:write|read)|^sessions?_|skill|ask_?user|question|^(?:wait|message|cron|automations)$/i;

/** The hosts' own tools for a word to the user or to another agent, and for the agent's list of tasks. */
export const TALKING_TOOL =
  /^(?:message|send_?(?:message|input)|sessions_(?:send|spawn)|subagents|task(?:create|update))$/i;

/** Where an assistant keeps what it is told. */
export const NOTES_FILE = /(?:^|[/\\])(?:memory[/\\].+|MEMORY|USER)\.md$/;

/** The files that hold an agent's instructions. */
export const INSTRUCTION_FILE = anyOf([
  /(?:^|[/\\])(?:SKILL|AGENTS?(?:\.override)?|CLAUDE(?:\.local)?|GEMINI|copilot-instructions|[^/\\]{1,80}\.instructions)\.md$/,
  /(?:^|[/\\])\.(?:cursor|cline|windsurf)rules(?:[/\\][^/\\]{1,80})?$/,
  /(?:^|[/\\])\.(?:claude|cursor|agents)[/\\]rules[/\\].{1,200}\.mdc?$/,
]);

/** Files that hold a program's output. */
export const LOG_FILE =
  /\.(?:log|out|err|output)(?:\.\d+)?$|(?:^|[/\\])(?:logs?|tmp)[/\\][^/\\]+\.txt$|(?:log|output|results?)\.txt$/i;
