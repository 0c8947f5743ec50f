/** How tools and their arguments are usually named. This covers the tools that the catalog lacks, such as MCP servers'. */
import type { ContentType } from "../content-type.ts";
import { isRecallTool } from "../pointer.ts";
import type { Field, ToolKind, ToolTraits } from "./catalog.ts";

/** Matched against the name in lower case, without separators and without an MCP server's prefix. */
const KINDS: [ToolKind, RegExp][] = [
  ["read", /^(read|view|cat|open)(text|many)?(files?)?$|^notebookread$/],
  ["write", /^(write|create)(to)?file$|^write$/],
  ["edit", /^(multi|notebook)?edit(or|file)?$|^(apply)?(patch|diff)$|^strreplace|^replace(infile)?$/],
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

export function guessTraits(name: string): ToolTraits {
  const bare = (name.split(PREFIX_END).at(-1) ?? name).toLowerCase().replace(/[_-]/g, "");
  const kind = isRecallTool(name) ? "recall" : (KINDS.find(([, pattern]) => pattern.test(bare))?.[0] ?? "other");
  if (SHOWS_SCHEMA.test(name)) return { kind, shows: "json-schema" };
  if (kind !== "other" && kind !== "shell") return { kind };
  return { kind, shows: SHOWS.find(([, pattern]) => pattern.test(name))?.[0] };
}

/** Tried for tools with a row too, because models mix up the names that different hosts use, and hosts accept that. */
export const USUAL_FIELDS: Record<Field, string[]> = {
  path: ["path", "file_path", "filePath", "target_file", "notebook_path", "file", "filename"],
  command: ["command", "cmd"],
  argv: ["command"],
  commands: ["commands"],
  folder: ["workdir", "cwd"],
  query: ["pattern", "query", "regex"],
  url: ["url"],
  patch: ["input", "patch"],
  code: ["code"],
  // These two have too many spellings for a list: see the patterns below.
  range: [],
  replaced: [],
};

export const REPLACED_FIELD = /^old/i;
export const RANGE_FIELD = /^(offset|limit|cursor|pages|view_range|head|tail|(start|end)_?line)$/i;
/** Broad on purpose: a partial read that is taken for a whole one would make earlier reads of its file obsolete. */
export const POSSIBLE_RANGE_FIELD = /offset|limit|cursor|range|line|page/i;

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

/** Where an assistant keeps what it is told. */
export const NOTES_FILE = /(?:^|[/\\])(?:memory[/\\].+|MEMORY|USER)\.md$/;

/** Files, and tools, that load instructions. */
export const INSTRUCTION_FILES = [
  "SKILL.md",
  "AGENTS.md",
  "AGENTS.override.md",
  "CLAUDE.md",
  "CLAUDE.local.md",
  "GEMINI.md",
];
export const SKILL_TOOLS = ["skill", "activate_skill"];
