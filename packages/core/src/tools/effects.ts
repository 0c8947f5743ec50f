/** Whether a call may have changed anything. In doubt, it may. */
import type { ToolCall } from "../messages.ts";
import { toolNames } from "./catalog.ts";
import { type CallInfo, codeOf, describeCall } from "./describe-call.ts";
import { TIMED_TURN } from "./host-text.ts";

/** Where it cannot be told from the call alone, `sameAs` is equal for calls that do the same. */
export type Effect = "looks" | "acts" | { sameAs: string };

const LOOKING_TOOLS = toolNames(
  ({ kind, shows }) => ["read", "search", "fetch"].includes(kind) || shows === "json-schema",
);
const LOOKING_VERB = /^(?:search|list|get|read|fetch|query|find|check|status|view|show|describe|history|poll|log)$/;
const ACTING_WORD = /^(?:and|or|add|create|delete|mark|post|remove|replace|save|send|set|update|write)$/;
/** Those of a browser that change nothing on a page. */
const BROWSING = /^(?:start|stop|tabs|open|focus|close|navigate|snapshot|screenshot|text|console)$/;

const READER = /^(?:cat|cd|cut|df|du|echo|find|grep|head|jq|ls|pwd|rg|stat|tail|tr|uptime|wc)(?:\s|$)|^date$|^$/;
const DISCARDED_OUTPUT = /\d?>(?:&\d|\s*\/dev\/null)/g;
const MAY_WRITE = /[>`(]|\s-(?:delete|exec|ok|fprint|fls|-pre)/;

/** Every command starts after one of these marks. One inside quotes can only make the answer no. */
function onlyReads(command: string): boolean {
  const bare = command.replace(DISCARDED_OUTPUT, "");
  return !MAY_WRITE.test(bare) && bare.split(/[|;&\n]/).every((part) => READER.test(part.trim()));
}

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
const CALLEE = /(?<![\w$.])[\w$.]+(?=\s*\()/g;
const NO_TOOL = /^(?:if|for|while|return|await|async|catch|json|text|String|(?:JSON|console)\.\w+)$/;

function effectOfTool({ tool, kind, command, arguments: args }: CallInfo): Effect {
  if (tool === TIMED_TURN.reportTool) return String(args.notify) === "true" ? "acts" : "looks";
  if (command) return onlyReads(command) ? "looks" : { sameAs: command };
  const action = typeof args.action === "string" ? args.action : undefined;
  if (kind === "recall" || LOOKING_TOOLS.includes(tool))
    return !action || LOOKING_VERB.test(action) || BROWSING.test(action) ? "looks" : "acts";
  const words = (action ?? tool).split(/[\W_]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  const soundsHarmless = words.some((word) => LOOKING_VERB.test(word)) && !words.some((word) => ACTING_WORD.test(word));
  return soundsHarmless ? { sameAs: `${tool} ${action}` } : "acts";
}

export function effectOf(call: ToolCall): Effect {
  const info = describeCall(call);
  const code = info.wrapped ? codeOf(info) : undefined;
  if (code === undefined) return effectOfTool(info);
  const callees = (code.replace(STRING, "").match(CALLEE) ?? []).filter((name) => !NO_TOOL.test(name));
  if (callees.length === 1 && callees[0]?.replace(/^tools\./, "") === info.tool) return effectOfTool(info);
  return callees.some((name) => /\b(?:message|write|edit|apply_patch|send\w*)$/.test(name)) ? "acts" : { sameAs: code };
}
