/** What every reader produces, whatever the format. */

import {
  type Block,
  type ContentType,
  isThinking,
  type Message,
  omittedThinkingTokens,
  promptTokensOf,
} from "@contextclaw/core";
import type { PrefixPart, RecordedUsage } from "@contextclaw/wire";
import type { Source } from "./sources/source.ts";

export type Format = "openclaw" | "claude-code" | "codex" | "opencode" | "gemini" | "chat";

/** On a reply, `timestamp` is when its request started, or the closest time that the format has. */
export interface RecordedMessage extends Message {
  usage?: RecordedUsage;
  /** From the proxy, where it planned the cache: how long that would have lived otherwise. 0 is no cache. */
  clientTtlMs?: number;
  /** From the proxy: the estimated tokens of omitted text that it put back into a request for a summary. */
  restoredTokens?: number;
  /** Equal on copies of one call, in whichever file they stand. */
  callKey?: string;
  /** History that came from an earlier stretch or from a parent session, and was paid for there. */
  inherited?: boolean;
  /** The host added it, and it is no turn of the user's. By default its type is "system-prompt". */
  added?: { label: string; type?: ContentType; path?: string };
  /** What was cut out of it, where a transcript is too large to hold whole. */
  omitted?: { tokens: number; lines: number };
}

/** A history that only grows. The request for the reply at index `i` held `messages.slice(0, i)`. */
export interface Stretch {
  cause: "start" | "compaction" | "reset" | "branch";
  messages: RecordedMessage[];
}

export type { PrefixPart };

export interface Session {
  /** The host's id, under which an engine keeps its journal. A Claude Code sub-agent has `PARENT/AGENT`. */
  id: string;
  format: Format;
  /** OpenClaw's agent id, or else the program: "claude-code", "codex", "opencode", "pi", "proxy", "chat". */
  agent: string;
  /** Where `agent` is "proxy": the program that went through it, if it is a known one. */
  client?: string;
  /** The working folder. */
  project?: string;
  /** OpenClaw's session key, or the host's own title. */
  title?: string;
  /** Set on sub-agents and forks. */
  parentId?: string;
  /** In tokens, where the transcript states it. */
  contextWindow?: number;
  /** As far as the transcript shows it. Each kind and name occurs once. */
  prefix?: PrefixPart[];
  /** The transcript shows that a plan paid for it, and not an API key. */
  subscription?: boolean;
  /** It goes on from messages that the transcript lacks. */
  resumed?: boolean;
  /** Counts from 1, where a session is too long to hold at once and comes in parts. */
  part?: number;
  source: Source;
  stretches: Stretch[];
}

export const hasTokens = (usage: RecordedUsage): boolean => promptTokensOf(usage) + usage.output > 0;

/** A request that this session made. One that was aborted before any token was billed is none. */
export function isCall(message: RecordedMessage): boolean {
  if (message.role !== "assistant" || message.inherited) return false;
  return message.usage === undefined || hasTokens(message.usage);
}

/** What a block of a transcript weighs if it is thinking without its text, and 0 for any other. */
export const omittedThinkingOf = (block: Block): number =>
  isThinking(block) && !block.thinking ? omittedThinkingTokens(block.thinkingSignature) : 0;
