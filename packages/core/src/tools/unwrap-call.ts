import { isRecord, startOf } from "../text.ts";
import type { Tool } from "./find-tool.ts";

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
export function unwrapCall(
  { wraps, fields }: Tool,
  name: string,
  args: Record<string, unknown>,
): InnerCall | undefined {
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
