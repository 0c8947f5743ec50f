/** Whether a call may have changed anything. In doubt, it may. */
import type { ToolCall } from "../messages.ts";
import { onlyReads } from "../shell/programs.ts";
import { toolNames } from "./catalog.ts";
import { type CallInfo, describeCall, partsOf } from "./describe-call.ts";
import { commandsOf, isFileTool } from "./files.ts";
import { TIMED_TURN } from "./host-text.ts";

/** Where it cannot be told from the call alone, `sameAs` is equal for calls that do the same. */
export type Effect = "looks" | "acts" | { sameAs: string };

const LOOKING_TOOLS = toolNames(
  ({ kind, shows }) => ["read", "search", "fetch"].includes(kind) || shows === "json-schema",
);
const LOOKING_VERB = /^(?:search|list|get|read|fetch|query|find|check|status|view|show|describe|history|poll|log)$/;
const ACTING_WORD = /^(?:and|or|add|create|delete|edit|insert|mark|post|remove|replace|save|send|set|update|write)$/;
/** Those of a browser that change nothing on a page. */
const BROWSING = /^(?:start|stop|tabs|open|focus|close|navigate|snapshot|screenshot|text|console)$/;

const wordsIn = (name: string): string[] => name.split(/[\W_]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());

/** As in `save_search` and `search_and_update`. */
const soundsLikeAction = (name: string): boolean => wordsIn(name).some((word) => ACTING_WORD.test(word));

/** By whole words, since `research_note` and `elasticsearch_index` are no searches. */
export const soundsLikeLooking = (name: string): boolean =>
  LOOKING_TOOLS.includes(name) ||
  (wordsIn(name).some((word) => LOOKING_VERB.test(word) || word === "grep") && !soundsLikeAction(name));

function effectOfTool(call: CallInfo): Effect {
  const { tool, kind, command, arguments: args } = call;
  if (tool === TIMED_TURN.reportTool) return String(args.notify) === "true" ? "acts" : "looks";
  if (command) return commandsOf(call)?.every(onlyReads) ? "looks" : { sameAs: command };
  const action = typeof args.action === "string" ? args.action : undefined;
  if (kind === "recall" || LOOKING_TOOLS.includes(tool))
    return !action || LOOKING_VERB.test(action) || BROWSING.test(action) ? "looks" : "acts";
  const soundsHarmless =
    wordsIn(action ?? tool).some((word) => LOOKING_VERB.test(word)) && !soundsLikeAction(action ?? tool);
  return soundsHarmless ? { sameAs: `${tool} ${action}` } : "acts";
}

export function effectOf(call: ToolCall): Effect {
  const info = describeCall(call);
  const { script } = info;
  if (!script || (!info.parts && script.isExact && !("code" in info.arguments))) return effectOfTool(info);
  const parts = partsOf(info);
  if (parts.every((part) => part.script?.isExact && effectOfTool(part) === "looks")) return "looks";
  return parts.some((part) => isFileTool(part) || /^(?:message|send\w*)$/.test(part.tool))
    ? "acts"
    : { sameAs: script.code };
}
