import { isRecord, startOf } from "../text.ts";

interface Unwrapped {
  name: string;
  args: Record<string, unknown>;
}

const CODE_SAMPLE_CHARS = 4000;
/** In Code Mode a tool is a global function that takes one object. */
const TOOL_USE = /(?<![\w.$])(?:tools\.)?([a-z]\w{1,60})\(\s*\{/g;
const STRING_FIELD = /["']?(\w{1,30})["']?\s*:\s*(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`([^`]*)`)/g;
const NOT_TOOLS = new Set(["json", "text", "return", "if", "while", "function", "async"]);

/** Code that uses one tool counts as a call of it. Only literal string arguments are known. */
function unwrapCode(code: string): Unwrapped | undefined {
  const sample = startOf(code, CODE_SAMPLE_CHARS);
  const uses = [...sample.matchAll(TOOL_USE)].filter(([, name]) => !NOT_TOOLS.has(name ?? ""));
  const [first] = uses;
  if (!first?.[1] || uses.some(([, name]) => name !== first[1])) return undefined;
  // Several uses have no one path or command, and must not pass for a read of the first.
  const args: Record<string, unknown> = { code, ...(uses.length > 1 && { uses: uses.length }) };
  for (const [, key = "", double, single, template] of sample.slice(first.index).matchAll(STRING_FIELD)) {
    args[key] ??= (double ?? single ?? template ?? "").replace(/\\(["'\\])/g, "$1");
  }
  return { name: first[1], args };
}

/** The real tool inside a call of OpenClaw's Tool Search or Code Mode. */
export function unwrapCall(name: string, args: Record<string, unknown>): Unwrapped {
  if (name === "tool_call" && typeof args.id === "string") {
    const inner = [args.args, args.input, args.arguments].find(isRecord) ?? {};
    return { name: args.id.split(":").at(-1) ?? args.id, args: inner };
  }
  if (name === "exec" && typeof args.code === "string")
    return unwrapCode(args.code) ?? { name, args: { code: args.code } };
  return { name, args };
}
