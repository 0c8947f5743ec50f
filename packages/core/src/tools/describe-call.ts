import type { ContentType } from "../content-type.ts";
import type { ToolCall } from "../messages.ts";
import { clip, endOf, isRecord, startOf } from "../text.ts";
import { CATALOG, type Field, type Holds, type ToolKind, type ToolRow, type ToolTraits } from "./catalog.ts";
import {
  asksForConfig,
  guessTraits,
  onlyViews,
  POSSIBLE_RANGE_FIELD,
  RANGE_FIELD,
  REPLACED_FIELD,
  USUAL_FIELDS,
} from "./conventions.ts";
import { readScript } from "./script.ts";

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
  const { kind, shows, holds, keepsFolder, batch, wraps }: ToolTraits = Object.assign({}, ...rows);
  return { kind, shows, holds, keepsFolder, batch, wraps, fields };
}

const ROWS = Object.values(CATALOG).flatMap((tools) => Object.entries<ToolRow>(tools));
const rowsOf = (wanted: string): ToolRow[] => ROWS.flatMap(([name, row]) => (name === wanted ? row : []));
const KNOWN = new Map(ROWS.map(([name]) => [name, join(rowsOf(name))]));

export const findTool = (name: string): Tool => KNOWN.get(name) ?? { ...guessTraits(name), fields: USUAL_FIELDS };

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
  holds?: Holds;
  keepsFolder?: boolean;
  /** The Code Mode script that makes it. `isExact` is false where the script works out some of the arguments as it runs. */
  script?: { code: string; isVerbatim: boolean; isExact: boolean; texts: string[] };
  /** The calls of a script that makes several. The other fields then say only what these have in common. */
  parts?: CallInfo[];
  /** One short line for people and for stubs. */
  label: string;
}

const LABEL_CHARS = 60;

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
  if (argv) return argv.flatMap((word) => (typeof word === "object" ? [] : quoted(String(word)))).join(" ");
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

function describeTool(name: string, args: Arguments, wrapping: Pick<CallInfo, "wrapped" | "script">): CallInfo {
  const { fields, keepsFolder, holds, ...traits } = findTool(name);
  let { kind, shows } = traits;
  const command = (kind === "shell" && commandOf(args, fields)) || undefined;
  // A script may put its command together as it runs.
  if (kind === "shell" && !command && wrapping.script?.isExact === false) shows = "tool-cmd-output";
  if (kind === "shell" && !command) kind = "other";
  if (kind === "edit" && onlyViews(args)) kind = "read";
  if (kind === "other" && asksForConfig(args)) shows ??= "config-dump";
  const path = firstOf(args, fields.path, isFilled);
  const folder = firstOf(args, fields.folder, isString);
  const info = {
    tool: name,
    arguments: args,
    fields,
    kind,
    shows,
    holds,
    keepsFolder,
    path,
    command,
    folder,
    ...wrapping,
  };
  return { ...info, label: labelOf(info) };
}

/** A script that makes one call counts as that call. */
function describeScript(name: string, code: string): CallInfo {
  const { calls, isVerbatim, texts } = readScript(code) ?? { calls: [], isVerbatim: false, texts: [code] };
  const script = { code, isVerbatim, texts, isExact: true };
  const parts = calls.map(({ name, args, isExact }) =>
    describeTool(name, args, { wrapped: true, script: { ...script, isExact } }),
  );
  const [first, second] = parts;
  if (!first) return describeTool(name, { code }, { wrapped: true, script });
  if (!second) return first;
  const shared = <K extends keyof CallInfo>(key: K) =>
    parts.every((part) => part[key] === first[key]) ? first[key] : undefined;
  const kind = shared("kind") ?? "other";
  return {
    tool: shared("tool") ?? name,
    arguments: { code },
    fields: USUAL_FIELDS,
    kind,
    shows: shared("shows"),
    holds: shared("holds"),
    path: shared("path"),
    command: kind === "shell" ? parts.map(({ command }) => command).join("\n") : undefined,
    folder: shared("folder"),
    wrapped: true,
    script,
    parts,
    label: oneLine(parts.map(({ label }) => label).join(", ")),
  };
}

export function describeCall({ name, arguments: given }: Pick<ToolCall, "name" | "arguments">): CallInfo {
  const args = isRecord(given) ? given : {};
  const { wraps, fields } = findTool(name);
  const code = wraps === "code" ? firstOf(args, fields.code, isFilled) : undefined;
  if (code !== undefined) return describeScript(name, code);
  const id = typeof wraps === "object" && args[wraps.name];
  if (typeof wraps !== "object" || typeof id !== "string") return describeTool(name, args, { wrapped: false });
  // An id may start with where the tool comes from: `openclaw:core:web_fetch`.
  const inner = firstOf(args, wraps.arguments, isRecord) ?? {};
  return describeTool(id.slice(id.lastIndexOf(":") + 1), inner, { wrapped: true });
}

/** The calls that really ran. */
export const partsOf = (call: CallInfo): CallInfo[] => call.parts ?? [call];

/** The first of these arguments that holds a text. */
export const textArgument = (call: CallInfo, keys: string[]): string | undefined =>
  firstOf(call.arguments, keys, isFilled);

/** Whether a read certainly asks for a part of its file. */
export const asksForRange = ({ arguments: args, fields }: CallInfo): boolean =>
  Object.entries(args).some(([key, value]) => value !== null && (fields.range.includes(key) || RANGE_FIELD.test(key)));

/** Whether a read has no argument that could limit it to a part of its file. */
export const readsWholeFile = ({ arguments: args, fields, script, parts }: CallInfo): boolean =>
  !parts &&
  (!script || (script.isExact && script.isVerbatim)) &&
  !Object.keys(args).some((key) => fields.range.includes(key) || POSSIBLE_RANGE_FIELD.test(key));

/** Whether the argument named `key` is the text that an edit takes out. */
export const isReplacedText = ({ fields }: CallInfo, key: string | number | undefined): boolean =>
  typeof key === "string" && (fields.replaced.includes(key) || REPLACED_FIELD.test(key));

/** The page that a call fetches, without its scheme, login and query. Gemini CLI has it inside a prompt. */
export function addressOf({ kind, fields, arguments: args }: CallInfo): string | undefined {
  const given = kind === "fetch" ? firstOf(args, [...fields.url, "prompt"], isFilled) : undefined;
  return /\bhttps?:\/\/(?:[^\s/@]*@)?([^\s\p{Cc}?#,[\]]+)/u.exec(startOf(given ?? "", 2000))?.[1];
}
