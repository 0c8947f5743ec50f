/** What people run instead of a context engine, rebuilt from each one's documented rules. None keeps what it removes. */
import { blocksOf, hasExpired, isToolCall, type Message, type Tariff, textOf } from "@contextclaw/core";
import { type Gauge, stringsIn, tokensOf } from "./gauge.ts";
import type { Policy } from "./simulate.ts";
import { isReply, type PreparedStretch } from "./stretch.ts";

const WINDOW_TOKENS = 200_000;
const PLACEHOLDER = "[Old tool result content cleared]";

const isResult = (message: Message): boolean => message.role === "toolResult";

/** The index from which on the newest `count` matching messages lie. */
function startOfNewest(messages: readonly Message[], count: number, matches: (message: Message) => boolean): number {
  let left = count;
  return Math.max(
    0,
    messages.findLastIndex((message) => matches(message) && --left === 0),
  );
}

/** Shortens the tool results before `end`. Each is rewritten once, so that the gauge knows it again. */
export function shortener(shorten: (text: string) => string) {
  const done = new WeakMap<Message, Message>();
  const rewrite = (result: Message): Message => {
    const original = textOf(result);
    const text = shorten(original);
    const rewritten = text.length < original.length ? { ...result, content: [{ type: "text", text }] } : result;
    done.set(result, rewritten);
    return rewritten;
  };
  return (messages: readonly Message[], end: number): Message[] =>
    messages.map((message, index) =>
      index < end && isResult(message) ? (done.get(message) ?? rewrite(message)) : message,
    );
}

const clearBefore = shortener(() => PLACEHOLDER);
const trimBefore = shortener((text) =>
  text.length <= 4000 ? text : `${text.slice(0, 1500)}\n...\n${text.slice(-1500)}`,
);

const fullness = (messages: readonly Message[], { fixedTokens, gauge }: PreparedStretch): number =>
  (fixedTokens + tokensOf(messages, gauge)) / WINDOW_TOKENS;

/** OpenClaw's `contextPruning: cache-ttl`: on a cold cache, trim past 30% of the window and clear past 50%. */
function openClawPruning(stretch: PreparedStretch, tariff: Tariff): Policy {
  const ends = { trimmed: 0, cleared: 0 };
  let sentAt = Number.NEGATIVE_INFINITY;
  const project = (messages: readonly Message[]) => clearBefore(trimBefore(messages, ends.trimmed), ends.cleared);
  return {
    assemble({ messages, now }) {
      const cold = hasExpired(tariff, now - sentAt);
      sentAt = now;
      if (!cold || fullness(project(messages), stretch) < 0.3) return project(messages);
      ends.trimmed = startOfNewest(messages, 3, isReply);
      if (fullness(project(messages), stretch) >= 0.5) ends.cleared = ends.trimmed;
      return project(messages);
    },
  };
}

/**
 * Anthropic's `clear_tool_uses` as OpenClaw asks for it: past 30% of the window, all but three, if that frees 12,500
 * tokens.
 */
function serverClearing(stretch: PreparedStretch): Policy {
  let end = 0;
  return {
    assemble({ messages }) {
      const kept = clearBefore(messages, end);
      if (fullness(kept, stretch) <= 0.3) return kept;
      const further = startOfNewest(messages, 3, isResult);
      const cleared = clearBefore(messages, further);
      if (tokensOf(kept, stretch.gauge) - tokensOf(cleared, stretch.gauge) < 12_500) return kept;
      end = further;
      return cleared;
    },
  };
}

const DIGEST_FROM_TOKENS = 100_000;

/** What was said, the start of each call, and the short results. */
function digestOf(message: Message, gauge: Gauge): string[] {
  if (isResult(message)) return gauge(message).text.length > 500 ? [] : [textOf(message)];
  const calls = blocksOf(message).filter(isToolCall);
  return [textOf(message), ...calls.map((call) => `${call.name} ${stringsIn(call.arguments).join(" ").slice(0, 150)}`)];
}

/** CliffCompaction: past a size, only the first message, a digest of what came since the last cut, and three steps stay. */
function dropForDigest({ fixedTokens, gauge }: PreparedStretch): Policy {
  let [cut, digest] = [1, [] as Message[]];
  const project = (messages: readonly Message[]) => [...messages.slice(0, 1), ...digest, ...messages.slice(cut)];
  return {
    assemble({ messages }) {
      const further = startOfNewest(messages, 3, isReply);
      if (further > cut && fixedTokens + tokensOf(project(messages), gauge) > DIGEST_FROM_TOKENS) {
        const lines = messages.slice(cut, further).flatMap((message) => digestOf(message, gauge));
        [cut, digest] = [further, [{ role: "user", content: lines.filter(Boolean).join("\n") }]];
      }
      return project(messages);
    },
  };
}

export const BASELINES = {
  none: (): Policy => ({ assemble: ({ messages }) => messages }),
  "long-cache": (_: PreparedStretch, { longCache }: Tariff): Policy => ({
    assemble: ({ messages }) => messages,
    cache: { ttlMs: longCache?.ttlMs },
  }),
  "keep-last-10": (): Policy => ({
    assemble: ({ messages }) => clearBefore(messages, startOfNewest(messages, 10, isResult)),
  }),
  "openclaw-pruning": openClawPruning,
  "server-clearing": serverClearing,
  "drop-for-digest": dropForDigest,
} satisfies Record<string, (stretch: PreparedStretch, tariff: Tariff) => Policy>;

export type BaselineName = keyof typeof BASELINES;
