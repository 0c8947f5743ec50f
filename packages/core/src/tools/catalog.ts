/**
 * The tools of each host. To add one, add its row here and a sample call to `fixtures/calls.json`.
 *
 * A request does not say which host sent it, so tools are found by name alone, and rows that share a name must agree
 * on what the tool is. What no row says is guessed from names, in `conventions.ts`.
 */
import type { ContentType } from "../content-type.ts";

export type ToolKind = "read" | "write" | "edit" | "shell" | "search" | "fetch" | "recall" | "other";

/** The user's answers to a question, instructions, a sub-agent's report, or something from the web or from memory. */
export type Holds = "answers" | "instructions" | "report" | "look-up";

/** What an argument can hold. */
export type Field =
  /** The file, or the folder that is searched. */
  | "path"
  /** A shell command: as one text, as a list of words, or as a list of commands. */
  | "command"
  | "argv"
  | "commands"
  /** The folder that the command runs in. */
  | "folder"
  /** What is searched for. */
  | "query"
  | "url"
  /** A bound on the part of a file that is read. */
  | "range"
  /** The text that an edit takes out, at any depth of the arguments. */
  | "replaced"
  /** A patch, which names its own files. */
  | "patch"
  /** A script that may call other tools. */
  | "code";

export interface ToolTraits {
  kind: ToolKind;
  /** The type of its results, where the kind does not decide that. */
  shows?: ContentType;
  /** What its result is, where that asks for more care than its type does. */
  holds?: Holds;
  /** A `cd` in one call holds for the next. */
  keepsFolder?: boolean;
  /** One call does several operations: `list` holds them, and an entry that is a bare string stands for `entry`. */
  batch?: { list: string; entry: string };
  /** It only runs other tools: the one that an argument names (Tool Search), or those that its `code` calls (Code Mode). */
  wraps?: { name: string; arguments: string[] } | "code";
}

/** Each field gives the name of the argument that holds it. */
export type ToolRow = ToolTraits & Partial<Record<Field, string | string[]>>;

export const CATALOG = {
  openclaw: {
    read: { kind: "read", path: "path", range: ["offset", "limit", "cursor"] },
    write: { kind: "write", path: "path" },
    edit: { kind: "edit", path: "path", replaced: "oldText" },
    apply_patch: { kind: "edit", patch: "input" },
    exec: { kind: "shell", command: "command", folder: "workdir", code: "code", wraps: "code" },
    wait: { kind: "other", shows: "tool-cmd-output" },
    process: { kind: "other", shows: "tool-cmd-output" },
    ls: { kind: "search", path: "path" },
    memory_search: { kind: "search", holds: "look-up", query: "query" },
    web_search: { kind: "search", holds: "look-up", query: "query" },
    web_fetch: { kind: "fetch", holds: "look-up", url: "url" },
    browser: { kind: "fetch", holds: "look-up", url: "url" },
    ask_user: { kind: "other", holds: "answers" },
    "skills.read": { kind: "other", holds: "instructions" },
    agents_wait: { kind: "other", holds: "report" },
    "catalog.search": { kind: "search", shows: "json-schema" },
    "API.read": { kind: "other", shows: "json-schema" },
    tool_search: { kind: "search", query: "query", shows: "json-schema" },
    tool_describe: { kind: "other", shows: "json-schema" },
    tool_call: { kind: "other", wraps: { name: "id", arguments: ["args", "input", "arguments"] } },
  },
  pi: {
    read: { kind: "read", path: "path", range: ["offset", "limit"] },
    write: { kind: "write", path: "path" },
    edit: { kind: "edit", path: "path", replaced: "oldText" },
    bash: { kind: "shell", command: "command" },
    grep: { kind: "search", query: "pattern", path: "path" },
    find: { kind: "search", query: "pattern", path: "path" },
    ls: { kind: "search", path: "path" },
  },
  "claude-code": {
    Read: { kind: "read", path: "file_path", range: ["offset", "limit", "pages"] },
    Write: { kind: "write", path: "file_path" },
    Edit: { kind: "edit", path: "file_path", replaced: "old_string" },
    MultiEdit: { kind: "edit", path: "file_path", replaced: "old_string" },
    NotebookEdit: { kind: "edit", path: "notebook_path" },
    Bash: { kind: "shell", command: "command", keepsFolder: true },
    BashOutput: { kind: "other", shows: "tool-cmd-output" },
    Grep: { kind: "search", query: "pattern", path: "path" },
    Glob: { kind: "search", query: "pattern", path: "path" },
    WebSearch: { kind: "search", holds: "look-up", query: "query" },
    WebFetch: { kind: "fetch", holds: "look-up", url: "url" },
    AskUserQuestion: { kind: "other", holds: "answers" },
    Skill: { kind: "other", holds: "instructions" },
    Task: { kind: "other", holds: "report" },
    Agent: { kind: "other", holds: "report" },
    TaskOutput: { kind: "other", holds: "report" },
    ToolSearch: { kind: "search", query: "query", shows: "json-schema" },
  },
  codex: {
    exec_command: { kind: "shell", command: "cmd", folder: "workdir" },
    shell_command: { kind: "shell", command: "command", folder: "workdir" },
    shell: { kind: "shell", argv: "command", folder: "workdir" },
    write_stdin: { kind: "other", shows: "tool-cmd-output" },
    exec: { kind: "shell", code: "input", wraps: "code" },
    wait: { kind: "other", shows: "tool-cmd-output" },
    wait_agent: { kind: "other", holds: "report" },
    close_agent: { kind: "other", holds: "report" },
    request_user_input: { kind: "other", holds: "answers" },
    apply_patch: { kind: "edit", patch: "input" },
  },
  opencode: {
    read: { kind: "read", path: "filePath", range: ["offset", "limit"] },
    write: { kind: "write", path: "filePath" },
    edit: { kind: "edit", path: "filePath", replaced: "oldString" },
    apply_patch: { kind: "edit", patch: "patchText" },
    bash: { kind: "shell", command: "command", folder: "workdir" },
    grep: { kind: "search", query: "pattern", path: "path" },
    glob: { kind: "search", query: "pattern", path: "path" },
    websearch: { kind: "search", holds: "look-up", query: "query" },
    webfetch: { kind: "fetch", holds: "look-up", url: "url" },
    skill: { kind: "other", holds: "instructions" },
    task: { kind: "other", holds: "report" },
    question: { kind: "other", holds: "answers" },
  },
  "gemini-cli": {
    read_file: { kind: "read", path: "file_path", range: ["start_line", "end_line"] },
    read_many_files: { kind: "read" },
    write_file: { kind: "write", path: "file_path" },
    replace: { kind: "edit", path: "file_path", replaced: "old_string" },
    run_shell_command: { kind: "shell", command: "command", folder: "dir_path" },
    activate_skill: { kind: "other", holds: "instructions" },
    read_background_output: { kind: "other", shows: "tool-cmd-output" },
    invoke_agent: { kind: "other", holds: "report" },
    codebase_investigator: { kind: "other", holds: "report" },
    grep_search: { kind: "search", query: "pattern" },
    glob: { kind: "search", query: "pattern" },
    list_directory: { kind: "search" },
    google_web_search: { kind: "search", holds: "look-up", query: "query" },
    web_fetch: { kind: "fetch", holds: "look-up" },
    ask_user: { kind: "other", holds: "answers" },
  },
  cline: {
    read_files: {
      kind: "read",
      path: "path",
      range: ["start_line", "end_line"],
      batch: { list: "files", entry: "path" },
    },
    editor: { kind: "edit", path: "path", replaced: "old_text" },
    apply_patch: { kind: "edit", patch: "input" },
    run_commands: { kind: "shell", command: "command", batch: { list: "commands", entry: "command" } },
    search_codebase: { kind: "search", query: "query", batch: { list: "queries", entry: "query" } },
    fetch_web_content: { kind: "fetch", holds: "look-up", url: "url", batch: { list: "requests", entry: "url" } },
    skills: { kind: "other", holds: "instructions" },
    spawn_agent: { kind: "other", holds: "report" },
    ask_question: { kind: "other", holds: "answers" },
    ask_followup_question: { kind: "other", holds: "answers" },
  },
} satisfies Record<string, Record<string, ToolRow>>;

/** The names of the tools that pass a test, of one host or of all. */
export function toolNames(test: (row: ToolRow) => unknown, host?: keyof typeof CATALOG): string[] {
  const rows = (host ? [CATALOG[host]] : Object.values(CATALOG)).flatMap((tools) => Object.entries<ToolRow>(tools));
  return [...new Set(rows.filter(([, row]) => test(row)).map(([name]) => name))];
}
