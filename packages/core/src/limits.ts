import { blocksOf, isImage, isText, type Message } from "./messages.ts";

/** The most that the engine takes. Each is far above real use. */
export const LIMITS = {
  /** The text of one result or other message, one image in base64, or the strings in one call's arguments. */
  resultChars: 32_000_000,
  /** How deep lists and objects go in a call's arguments or a block, and how many values they hold. */
  nesting: 200,
  values: 500_000,
  historyMessages: 200_000,
  /** Of texts and images. One that is past `resultChars` is not read, and does not count. */
  historyChars: 256_000_000,
  /** A request to the proxy or its reply, before and after decompression. */
  bodyBytes: 64 * 1024 * 1024,
  /** The `[` and `{` in a request. Parsing makes an object of each, at some fifty times its size. */
  bodyBrackets: 4_000_000,
  patternChars: 2000,
};

/** Ends a sentence that names the thing: "The history has …". */
export const moreThan = (limit: number, unit: string): string =>
  `has more than ${limit.toLocaleString("en-US")} ${unit}`;

/** Which limit a JSON value is past, if any. It stops at the first, so it is quick on any value, even a cyclic one. */
export function excessOf(value: unknown): string | undefined {
  let [values, chars] = [0, 0];
  function walk(each: unknown, depth: number): string | undefined {
    if (++values > LIMITS.values) return moreThan(LIMITS.values, "values");
    if (typeof each === "string") chars += each.length;
    if (chars > LIMITS.resultChars) return moreThan(LIMITS.resultChars, "characters");
    if (typeof each !== "object" || each === null || ArrayBuffer.isView(each)) return undefined;
    if (depth === LIMITS.nesting) return moreThan(LIMITS.nesting, "levels of nesting");
    for (const inner of Array.isArray(each) ? each : Object.values(each)) {
      const excess = walk(inner, depth + 1);
      if (excess) return excess;
    }
    return undefined;
  }
  return walk(value, 0);
}

/** The value, or a note in its place if it is past a limit. `JSON.stringify` overflows the stack on deep nesting. */
export function withinLimits<T>(value: T): T | { omitted: string } {
  const excess = excessOf(value);
  return excess ? { omitted: `It ${excess}.` } : value;
}

/** The length of a message's texts together. */
export function textCharsOf(message: Message): number {
  let chars = 0;
  for (const block of blocksOf(message)) if (isText(block)) chars += block.text.length;
  return chars;
}

/** Which limit a history is past, and how many of its messages come before that. */
export interface HistoryExcess {
  excess: string;
  fitting: number;
}

export function excessOfHistory(messages: readonly Message[]): HistoryExcess | undefined {
  const ifRead = (chars: number) => (chars > LIMITS.resultChars ? 0 : chars);
  let chars = 0;
  for (let fitting = 0; fitting < messages.length; fitting += 1) {
    if (fitting === LIMITS.historyMessages) return { excess: moreThan(fitting, "messages"), fitting };
    const message = messages[fitting] as Message;
    chars += ifRead(textCharsOf(message));
    for (const block of blocksOf(message)) if (isImage(block)) chars += ifRead(block.data.length);
    if (chars > LIMITS.historyChars) return { excess: moreThan(LIMITS.historyChars, "characters"), fitting };
  }
  return undefined;
}
