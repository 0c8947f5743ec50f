/** The figures for Claude Code's status line, from what it sends and from the end of its transcript. */

import { DEFAULT_TARIFF, HOUR, promptTokensOf } from "@contextclaw/core";
import { amountOf, type Json, objectOf, type RecordedUsage, usageOf } from "@contextclaw/wire";
import { stringOf } from "../read/fields.ts";
import { causeOf } from "../read/unreadable.ts";
import type { Warn } from "../sources/source.ts";
import { type ConversationEnd, readConversationEnd } from "./conversation-end.ts";

export interface StatusLine {
  model?: string;
  /** Of the session, as Claude Code counts it. */
  cost?: number;
  /** Of the last request. Absent before the first, and after a compaction. */
  context?: { tokens: number; share?: number };
  compacted: boolean;
  /** Absent where no cache is known to be in use. */
  cache?: {
    ttlMs: number;
    expiresAt: number;
    /** Once it has expired, or the model was changed: what the next request writes. `cost` is null where the model has no price. */
    rewrite?: { tokens: number; cost: number | null };
  };
  /** Why the transcript could not be read. */
  unreadable?: string;
}

const LIFETIMES = new Map<unknown, number>([
  ["5m", DEFAULT_TARIFF.ttlMs],
  ["1h", HOUR],
]);

function endOf(path: string | undefined): ConversationEnd & Pick<StatusLine, "unreadable"> {
  const none = { calls: [], compacted: false };
  try {
    return path === undefined ? none : readConversationEnd(path);
  } catch (cause) {
    // A new session has no transcript until its first message.
    return (cause as NodeJS.ErrnoException).code === "ENOENT" ? none : { ...none, unreadable: causeOf(cause) };
  }
}

/**
 * The last write shows the lifetime, since a proxy may have changed the one that Claude Code asked for. Newer versions
 * state an expiry, which also knows of requests that are not in the transcript.
 */
function cacheOf({ calls }: ConversationEnd, stated: Json): StatusLine["cache"] {
  const statedTtlMs = LIFETIMES.get(stated.ttl);
  const written = calls.findLast(({ usage }) => usage?.cacheWrite)?.usage;
  // Where one request wrote both kinds, the shorter covers the end of the conversation.
  const writtenTtlMs = written && ((written.cacheWrite1h ?? 0) >= written.cacheWrite ? HOUR : DEFAULT_TARIFF.ttlMs);
  const ttlMs = writtenTtlMs ?? statedTtlMs ?? DEFAULT_TARIFF.ttlMs;
  const last = calls.at(-1);
  const usedAt = Math.max(
    last?.usage?.cacheRead || last?.usage?.cacheWrite ? (last.timestamp ?? 0) : 0,
    statedTtlMs && stated.caching_observed !== false ? amountOf(stated.expires_at) * 1000 - statedTtlMs : 0,
  );
  return usedAt > 0 ? { ttlMs, expiresAt: usedAt + ttlMs } : undefined;
}

/** The last request. Claude Code's own figures win, but may be the sum of all the requests that made one reply. */
function lastRequestOf(window: Json, recorded: RecordedUsage | undefined) {
  const usage = [usageOf(window.current_usage), recorded].find((each) => each && promptTokensOf(each) > 0);
  if (!usage) return undefined;
  const sum = promptTokensOf(usage);
  const last = recorded && promptTokensOf(recorded) === sum ? recorded.lastRequest : undefined;
  const tokens = last?.promptTokens ?? sum;
  const limit = amountOf(window.context_window_size);
  // Its percentage may be of a window that ends where it compacts.
  const share = (amountOf(window.used_percentage) / 100) * (tokens / sum) || (limit ? tokens / limit : undefined);
  return { tokens, share, output: (last ?? usage).output };
}

/** Family and version, however a cloud or a gateway spells them. Undefined for an alias, or another maker's model. */
function claudeModelOf(name = ""): string | undefined {
  const words = /claude-([a-z\d.-]+)/.exec(name.toLowerCase())?.[1]?.split(/[.-]/) ?? [];
  const version = words.filter((word) => /^[1-9]\d?$/.test(word));
  return version.length > 0 ? [words.find((word) => /^[a-z]+$/.test(word)), ...version].join("-") : undefined;
}

/** Other names prove nothing: a gateway may answer under one that it was not asked for. */
function areOtherModels(...names: (string | undefined)[]): boolean {
  const [first, second] = names.map((name) => claudeModelOf(name));
  return first !== undefined && second !== undefined && first !== second;
}

/** The next request is taken to be like the last, unless Claude Code says whether fast mode is on. */
function modifiersOf({ fast_mode: isFast }: Json, last: RecordedUsage | undefined): string[] {
  const modifiers = last?.modifiers ?? [];
  if (typeof isFast !== "boolean") return modifiers;
  return [...modifiers.filter((name) => name !== "fast"), ...(isFast ? ["fast"] : [])];
}

/** `input` is the JSON that Claude Code sends. Any part of it may be missing. */
export async function statusLineOf(input: Json, now: number, warn: Warn): Promise<StatusLine> {
  const end = endOf(stringOf(input.transcript_path));
  const { calls, compacted, unreadable } = end;
  const [window, named, spent] = [objectOf(input.context_window), objectOf(input.model), objectOf(input.cost)];
  const [last, chosen] = [calls.at(-1), stringOf(named.id)];
  const hasSwitched = areOtherModels(last?.model, chosen);
  const model = hasSwitched ? chosen : (last?.model ?? chosen);
  const line: StatusLine = {
    model: stringOf(named.display_name) ?? model,
    cost: typeof spent.total_cost_usd === "number" ? amountOf(spent.total_cost_usd) : undefined,
    compacted,
    unreadable,
  };
  if (compacted) return line;
  const request = lastRequestOf(window, last?.usage);
  const cache = cacheOf(end, objectOf(input.prompt_cache));
  // Each model has a cache of its own.
  if (cache && hasSwitched) cache.expiresAt = Math.min(cache.expiresAt, now);
  if (!request) return { ...line, cache };
  const { output, ...context } = request;
  if (cache && cache.expiresAt <= now) {
    // Loading the price list takes as long as all the rest.
    const { rewriteCost } = await import("./rewrite-cost.ts");
    const tokens = context.tokens + output;
    const modifiers = modifiersOf(input, last?.usage);
    cache.rewrite = { tokens, cost: rewriteCost({ tokens, ttlMs: cache.ttlMs, model, modifiers }, warn) };
  }
  return { ...line, context, cache };
}
