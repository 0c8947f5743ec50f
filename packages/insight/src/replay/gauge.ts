import {
  type Block,
  blocksOf,
  IMAGE_TOKENS,
  isImage,
  isText,
  isThinking,
  isToolCall,
  type Message,
} from "@contextclaw/core";
import { omittedThinkingOf } from "../session.ts";

/** A message as the provider sees it. Messages that read the same share one object, so `===` compares content. */
export interface Measured {
  readonly text: string;
  readonly tokens: number;
}

export type Gauge = (message: Message) => Measured;

/** Every string in a value, depth first. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function wordsOf(block: Block): string {
  if (isText(block)) return block.text;
  if (isThinking(block)) return block.thinking ?? "";
  if (isToolCall(block)) return [block.name, ...stringsIn(block.arguments)].join("\n");
  return `[${block?.type}]`;
}

const unwrittenTokens = (block: Block): number => (isImage(block) ? IMAGE_TOKENS : omittedThinkingOf(block));

/** A replay sends each message hundreds of times, so each distinct text is counted once. */
export function createGauge(countTokens: (text: string) => number): Gauge {
  const byIdentity = new WeakMap<object, Measured>();
  const byText = new Map<string, Measured>();

  function measure(message: Message): Measured {
    const blocks = blocksOf(message);
    const text = [message.role, ...(message.summary ? [message.summary] : []), ...blocks.map(wordsOf)].join("\n");
    const unwritten = blocks.reduce((sum, block) => sum + unwrittenTokens(block), 0);
    const key = `${unwritten} ${text}`;
    const measured = byText.get(key) ?? { text, tokens: countTokens(text) + unwritten };
    byText.set(key, measured);
    return measured;
  }

  return (message) => {
    // Copies of a message that differ only in usage or time share their content.
    const identity = typeof message.content === "object" && message.content !== null ? message.content : message;
    const measured = byIdentity.get(identity) ?? measure(message);
    byIdentity.set(identity, measured);
    return measured;
  };
}

export const tokensOf = (messages: readonly Message[], gauge: Gauge): number =>
  messages.reduce((sum, message) => sum + gauge(message).tokens, 0);
