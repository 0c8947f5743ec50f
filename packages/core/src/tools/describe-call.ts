import type { ContentType } from "../content-type.ts";
import type { ToolCall } from "../messages.ts";
import { clip, endOf, isRecord, startOf } from "../text.ts";
import { CATALOG, type Field, type ToolKind, type ToolRow, type ToolTraits } from "./catalog.ts";
import {
  asksForConfig,
  guessTraits,
  onlyViews,
  POSSIBLE_RANGE_FIELD,
  RANGE_FIELD,
  REPLACED_FIELD,
  USUAL_FIELDS,
} from "./conventions.ts";
import { PATCH } from "./host-text.ts";

/** All that is known of the tools of one name. */
export interface Tool extends ToolTraits {
  /** For each field, the arguments to look for it in, in order. */
  fields: Record<Field, string[]>;
}

/** Joins the rows that share a name. An argument with an unusual name goes first, since only its row could know it. */
function join(rows: ToolRow[]): Tool {
  const fields = { ...USUAL_FIELDS };
  for (const field of Object.keys(fields) as Field[]) {
    const named = new Set(rows.flatMap((row) => row[field] ?? []));
    fields[field] = [...[...named].filter((key) => !fields[field].includes(key)), ...fields[field]];
  }
  const { kind, shows, batch, wraps }: ToolTraits = Object.assign({}, ...rows);
  return { kind, shows, batch, wraps, fields };
}

const ROWS = Object.values(CATALOG).flatMap((tools) => Object.entries<ToolRow>(tools));
const rowsOf = (wanted: string): ToolRow[] => ROWS.flatMap(([name, row]) => (name === wanted ? row : []));
const KNOWN = new Map(ROWS.map(([name]) => [name, join(rowsOf(name))]));

export const findTool = (name: string): Tool => KNOWN.get(name) ?? { ...guessTraits(name), fields: USUAL_FIELDS };

export interface InnerCall {
  name: string;
  args: Record<string, unknown>;
  /** The script calls the tool more than once, and `args` are those of the first call. */
  repeated?: boolean;
}

const CODE_SAMPLE_CHARS = 4000;
/** In Code Mode a tool is a global function that takes one object. */
const TOOL_USE = /(?<![\w.$])(?:tools\.)?([a-z]\w{1,60})\(\s*\{/g;
const STRING_FIELD = /["']?(\w{1,30})["']?\s*:\s*(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`([^`]*)`)/g;
const NOT_TOOLS = new Set(["json", "text", "return", "if", "while", "function", "async"]);

/** A script that uses only one tool counts as a call of it. It is not parsed, so only literal strings are found. */
function callInCode(code: string): InnerCall | undefined {
  const sample = startOf(code, CODE_SAMPLE_CHARS);
  const uses = [...sample.matchAll(TOOL_USE)].filter(([, name]) => !NOT_TOOLS.has(name ?? ""));
  const [first] = uses;
  if (!first?.[1] || uses.some(([, name]) => name !== first[1])) return undefined;
  const args: Record<string, unknown> = { code };
  for (const [, key = "", double, single, template] of sample.slice(first.index).matchAll(STRING_FIELD)) {
    args[key] ??= (double ?? single ?? template ?? "").replace(/\\(["'\\])/g, "$1");
  }
  return { name: first[1], args, repeated: uses.length > 1 };
}

/** The call that a wrapper makes. Undefined if this call wraps none. */
function unwrapCall({ wraps, fields }: Tool, name: string, args: Record<string, unknown>): InnerCall | undefined {
  if (!wraps) return undefined;
  if (wraps === "code") {
    const code = fields.code.map((key) => args[key]).find((value) => typeof value === "string");
    return code === undefined ? undefined : (callInCode(code) ?? { name, args: { code } });
  }
  const id = args[wraps.name];
  if (typeof id !== "string") return undefined;
  // An id may start with where the tool comes from: `openclaw:core:web_fetch`.
  return {
    name: id.slice(id.lastIndexOf(":") + 1),
    args: wraps.arguments.map((key) => args[key]).find(isRecord) ?? {},
  };
}

type Arguments = Record<string, unknown>;

/** What a tool call does, whichever host's tool it is. */
export interface CallInfo {
  /** The tool that really ran, and its arguments: for a wrapper, those of the call inside. */
  tool: string;
  arguments: Arguments;
  fields: Tool["fields"];
  kind: ToolKind;
  /** The type of its result, where the kind does not decide that. */
  shows?: ContentType;
  path?: string;
  command?: string;
  folder?: string;
  /** It was made through Tool Search or Code Mode. */
  wrapped: boolean;
  /** It is a script that calls its tool several times. `path` and `command` are the first call's. */
  repeated: boolean;
  /** One short line for people and for stubs. */
  label: string;
}

const LABEL_CHARS = 60;
const COMMAND_SAMPLE_CHARS = 600;
const FILE_WORD = /^[\w@~./-]*[\w-]\.[A-Za-z]\w{0,9}$/;

function firstOf<T>(args: Arguments, keys: string[], fits: (value: unknown) => value is T): T | undefined {
  for (const key of keys) {
    const value = args[key];
    if (fits(value)) return value;
  }
  return undefined;
}

const isString = (value: unknown) => typeof value === "string";
const isFilled = (value: unknown): value is string => typeof value === "string" && value !== "";

const quoted = (word: string): string => (/^[\w./=:@%+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function commandOf(args: Arguments, fields: Tool["fields"]): string | undefined {
  const argv = firstOf(args, fields.argv, Array.isArray);
  if (argv) return argv.map((word) => quoted(String(word))).join(" ");
  const commands = firstOf(args, fields.commands, Array.isArray);
  return commands ? commands.filter(isString).join("\n") : firstOf(args, fields.command, isFilled);
}

const oneLine = (text: string): string => clip(startOf(text, 400).replace(/\s+/g, " ").trim(), LABEL_CHARS);

/** A long path loses its start, because the file's name is at its end. */
function shortPath(path: string): string {
  if (path.length <= LABEL_CHARS) return oneLine(path);
  return `…${oneLine(endOf(path, LABEL_CHARS).replace(/^[^/\\]*(?=[/\\])/, ""))}`;
}

function labelOf({ tool, kind, arguments: args, fields, path, command }: Omit<CallInfo, "label">): string {
  if (command) return `$ ${oneLine(command.replace(/^cd \S+(?: && |\n)/, ""))}`;
  const sought = firstOf(args, [...fields.query, ...fields.url, ...(kind === "recall" ? ["id"] : [])], isFilled);
  return `${oneLine(tool)} ${sought ? oneLine(sought) : shortPath(path ?? "")}`.trim();
}

export function describeCall(call: Pick<ToolCall, "name" | "arguments">): CallInfo {
  const given = isRecord(call.arguments) ? call.arguments : {};
  const called = findTool(call.name);
  const inner = unwrapCall(called, call.name, given);
  const args = inner?.args ?? given;
  let { kind, shows, fields } = inner ? findTool(inner.name) : called;

  const command = (kind === "shell" && commandOf(args, fields)) || undefined;
  if (kind === "shell" && !command) kind = "other";
  if (kind === "edit" && onlyViews(args)) kind = "read";
  if (kind === "other" && asksForConfig(args)) shows ??= "config-dump";

  const info: CallInfo = {
    tool: inner?.name ?? call.name,
    arguments: args,
    fields,
    kind,
    shows,
    path: firstOf(args, fields.path, isFilled),
    command,
    folder: firstOf(args, fields.folder, isString),
    wrapped: inner !== undefined,
    repeated: inner?.repeated === true,
    label: "",
  };
  info.label = labelOf(info);
  return info;
}

/** Whether a read certainly asks for a part of its file. */
export const asksForRange = ({ arguments: args, fields }: CallInfo): boolean =>
  Object.entries(args).some(([key, value]) => value !== null && (fields.range.includes(key) || RANGE_FIELD.test(key)));

/** Whether a read has no argument that could limit it to a part of its file. */
export const readsWholeFile = ({ arguments: args, fields, repeated }: CallInfo): boolean =>
  !repeated && !Object.keys(args).some((key) => fields.range.includes(key) || POSSIBLE_RANGE_FIELD.test(key));

/** Whether the argument named `key` is the text that an edit takes out. */
export const isReplacedText = ({ fields }: CallInfo, key: string | number | undefined): boolean =>
  typeof key === "string" && (fields.replaced.includes(key) || REPLACED_FIELD.test(key));

/** The script that a call runs, if it runs one. */
export const codeOf = ({ arguments: args, fields }: CallInfo): string | undefined =>
  firstOf(args, fields.code, isString);

function findFiles({ kind, path, command, arguments: args, fields }: CallInfo): string[] {
  if (command) {
    const words = startOf(command, COMMAND_SAMPLE_CHARS).split(/[\s'"|;&<>()=:]+/);
    return words.filter((word) => FILE_WORD.test(word));
  }
  if (path) return [path];
  const patch = kind === "edit" ? firstOf(args, fields.patch, isString) : undefined;
  return patch ? [...patch.matchAll(PATCH.file)].map(([, file = ""]) => file) : [];
}

const knownFiles = new WeakMap<CallInfo, string[]>();

/** The files that a call names. Remembered, because every request asks again. */
export function filesOf(call: CallInfo): string[] {
  const files = knownFiles.get(call) ?? findFiles(call);
  knownFiles.set(call, files);
  return files;
}
