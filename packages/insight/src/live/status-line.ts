/** The figures for Claude Code's status line, from what it sends and from the end of its transcript. */

import { DEFAULT_TARIFF, HOUR, promptTokensOf } from "@contextclaw/core";
import { amountOf, type Json, objectOf, usageOf } from "@contextclaw/wire";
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
    /** Once it has expired: what the next request writes. `cost` is null where the model has no price. */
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

/** Claude Code's own percentage wins, since it may be of a window that ends where it compacts. */
function shareOf(tokens: number, window: Json): number | undefined {
  const limit = amountOf(window.context_window_size);
  return amountOf(window.used_percentage) / 100 || (limit ? tokens / limit : undefined);
}

/** `input` is the JSON that Claude Code sends. Any part of it may be missing. */
export async function statusLineOf(input: Json, now: number, warn: Warn): Promise<StatusLine> {
  const end = endOf(stringOf(input.transcript_path));
  const { calls, compacted, unreadable } = end;
  const [window, named, spent] = [objectOf(input.context_window), objectOf(input.model), objectOf(input.cost)];
  const model = calls.at(-1)?.model ?? stringOf(named.id);
  const line: StatusLine = {
    model: stringOf(named.display_name) ?? model,
    cost: typeof spent.total_cost_usd === "number" ? amountOf(spent.total_cost_usd) : undefined,
    compacted,
    unreadable,
  };
  if (compacted) return line;
  const usage = [usageOf(window.current_usage), calls.at(-1)?.usage].find((each) => each && promptTokensOf(each) > 0);
  const cache = cacheOf(end, objectOf(input.prompt_cache));
  if (!usage) return { ...line, cache };
  const sent = promptTokensOf(usage);
  if (cache && cache.expiresAt <= now) {
    // Loading the price list takes as long as all the rest.
    const { rewriteCost } = await import("./rewrite-cost.ts");
    const tokens = sent + usage.output;
    cache.rewrite = { tokens, cost: rewriteCost(tokens, cache.ttlMs, model, warn) };
  }
  return { ...line, context: { tokens: sent, share: shareOf(sent, window) }, cache };
}
