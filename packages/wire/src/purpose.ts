/** What a client's request is for, and which of its conversations it says that it belongs to. */
import type { IncomingHttpHeaders } from "node:http";
import { anyOf, findProfile, type Message } from "@contextclaw/core";
import { objectsOf, parseObject, stringOf } from "./json.ts";
import { type ModelRequest, protocolFor } from "./model-request.ts";
import type { Protocol } from "./protocol.ts";

/** The conversation's next reply, the size of a request, or a summary that will take the history's place. */
export type Purpose = "reply" | "count" | "summary";

export interface Endpoint {
  protocol: Protocol;
  purpose: Purpose;
}

/** The paths that take a model call's body for another end, and how to get that call's path from them. */
const SIDE_PATHS: [purpose: Purpose, end: RegExp, instead: string][] = [
  ["count", /\/(count_tokens|input_tokens)$/, ""],
  ["count", /:countTokens$/, ":generateContent"],
  ["count", /\/count-tokens:rawPredict$/, "/claude:rawPredict"],
  ["summary", /\/compact$/, ""],
];

export function endpointFor(method: string | undefined, path: string): Endpoint | undefined {
  const [purpose = "reply", end = "", instead = ""] = SIDE_PATHS.find((row) => row[1].test(path)) ?? [];
  const protocol = protocolFor(method, path.replace(end, instead));
  return protocol && { protocol, purpose };
}

/** Clients' own prompts, whose answer is never sent back as a reply. */
const SUMMARY_PROMPT = anyOf([
  /^CRITICAL: Respond with TEXT ONLY[\s\S]*Your task is to create a detailed summary of/,
  /^Your task is to create a detailed summary of (the conversation so far, paying|this conversation\. This summary)/,
  /^You are performing a CONTEXT CHECKPOINT COMPACTION/,
  /^(Generate a new|A previous) <state_snapshot> .*\n\nFirst, reason in your scratchpad/,
  /^Critically evaluate the <state_snapshot> you just generated/,
]);

/** Any other client's, or a user's. */
const SUMMARY_WISH =
  /\b(summari[sz]e|(write|create|provide|give|generate|produce) .{0,30}summary of) (the|this|our) (\w+ ){0,2}(conversation|session|chat)\b/i;
/** Says that the summary is to take the history's place. A user who wants one for their notes says no such thing. */
const TAKES_OVER =
  /(go on|continue|resume)\w* from|hand-?(off|over)|replace|compact|(new|fresh|next) (context|session|conversation)/i;
const WISH_CHARS = 600;

export function asksForSummary(
  headers: IncomingHttpHeaders,
  request: ModelRequest,
  messages: readonly Message[],
): boolean {
  const { body, model, recallTool } = request;
  if (parseObject(stringOf(headers["x-codex-turn-metadata"]))?.request_kind === "compaction") return true;
  if (objectsOf(body.input).at(-1)?.type === "compaction_trigger") return true;
  const lastReply = messages.findLastIndex(({ role }) => role === "assistant");
  const texts = messages
    .slice(lastReply + 1)
    .flatMap(({ role, content }) => (role === "user" || role === "custom" ? objectsOf(content) : []))
    .map(({ text }) => stringOf(text).trimStart());
  if (texts.some((text) => SUMMARY_PROMPT.test(text))) return true;
  const wish = texts.at(-1)?.slice(0, WISH_CHARS) ?? "";
  if (lastReply < 0 || !SUMMARY_WISH.test(wish)) return false;
  if (recallTool === undefined) return true;
  // The conversation may go on, and the answer's thinking would be bound to what was added for it alone.
  return TAKES_OVER.test(wish) && findProfile({ model }).staleThinking !== "refused";
}

/** Claude Code and Codex name their conversations in headers. */
export interface Caller {
  /** What the client's hooks call the session. Its sub-agents share it. */
  session?: string;
  /** One agent's conversation. It outlasts a compaction, and a fork gets another. */
  thread?: string;
  /** Of a sub-agent: the thread that started it. */
  parentThread?: string;
}

export function callerOf(headers: IncomingHttpHeaders): Caller {
  const header = (name: string) => stringOf(headers[name]) || undefined;
  const session = header("x-claude-code-session-id");
  if (!session)
    return {
      session: header("session-id"),
      thread: header("thread-id"),
      parentThread: header("x-codex-parent-thread-id"),
    };
  const agent = header("x-claude-code-agent-id");
  const parentThread = `${session}/${header("x-claude-code-parent-agent-id") ?? ""}`;
  return { session, thread: `${session}/${agent ?? ""}`, parentThread: agent && parentThread };
}
