import { blocksOf, countLines, estimateTokens } from "@contextclaw/core";
import type { RecordedMessage } from "../session.ts";
import { omittedThinkingOf } from "../session.ts";
import type { CountTokens } from "./describe-items.ts";

const END_CHARS = 60;
const DEEPEST = 8;
const OPAQUE = /^data$|signature$/i;

const omittedThinkingIn = (message: RecordedMessage): number =>
  blocksOf(message).reduce((sum, block) => sum + omittedThinkingOf(block), 0);

/** Cuts the middle out of a message's long strings, and notes their size for the ledger. */
export function abridge(message: RecordedMessage, count: CountTokens = estimateTokens): void {
  const omitted = { tokens: 0, lines: 0 };
  const shorten = (value: unknown, key: string, depth: number): unknown => {
    if (typeof value === "string" && value.length > 6 * END_CHARS) {
      // Copied through a buffer, since a slice would keep the whole string alive.
      const ends = Buffer.from(value.slice(0, END_CHARS) + value.slice(-END_CHARS)).toString();
      if (OPAQUE.test(key)) return ends;
      omitted.tokens += count(value) - count(ends);
      omitted.lines += countLines(value) - countLines(ends);
      return ends;
    }
    if (typeof value !== "object" || value === null || depth > DEEPEST) return value;
    if (Array.isArray(value)) return value.map((each) => shorten(each, key, depth + 1));
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, shorten(each, name, depth + 1)]));
  };
  if (message.omitted || !message.content) return;
  const before = omittedThinkingIn(message);
  message.content = shorten(blocksOf(message), "", 0) as RecordedMessage["content"];
  omitted.tokens += before - omittedThinkingIn(message);
  message.omitted = omitted;
}
