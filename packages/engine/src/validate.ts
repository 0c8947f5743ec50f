import { amount, choice, parseOrExplain, tariffFields } from "@contextclaw/core";
import * as v from "valibot";

const text = v.string("a text");
const flag = v.boolean("true or false");
const sessionId = v.pipe(text, v.nonEmpty("a text that is not empty"));
const lineNumber = v.pipe(v.number("a line number"), v.integer("a line number"), v.minValue(1, "a line number from 1"));
const pointer = v.pipe(text, v.regex(/^cc_[0-9a-f]{12}$/, "a pointer: cc_ and 12 hex digits"));
const fields = <T extends v.ObjectEntries>(entries: T) => v.object(entries, "an object");
const call = fields({ name: text });
const messages = v.custom(Array.isArray, "a list of messages");
const now = v.optional(v.pipe(amount, v.finite("a time in epoch milliseconds")));
const sharing = { childSessionId: sessionId, messages: v.optional(messages), cwd: v.optional(text) };

const REQUESTS = {
  session: fields({ sessionId }),
  admit: fields({ sessionId, call, result: fields({}), canRecall: v.optional(flag) }),
  assemble: fields({
    sessionId,
    messages,
    now,
    prompt: v.optional(text),
    model: v.optional(text),
    provider: v.optional(text),
    tariff: v.optional(fields(tariffFields)),
    cacheTtlMs: v.optional(amount),
    tokenBudget: v.optional(amount),
    squeeze: v.optional(flag),
    cadence: v.optional(choice(["step", "turn"] as const)),
    can: v.optional(
      v.partial(
        fields({
          drop: flag,
          insert: flag,
          fold: flag,
          setLifetime: flag,
          keepWarm: flag,
          clear: flag,
          signInserts: flag,
          skipIdle: flag,
        }),
      ),
    ),
    prefix: v.optional(text),
    canRecall: v.optional(flag),
    recallToolName: v.optional(text),
    writeGuard: v.optional(flag),
  }),
  brief: fields({ sessionId, messages, tokens: amount, now, canRecall: v.optional(flag) }),
  recall: fields({
    sessionId,
    id: text,
    startLine: v.optional(lineNumber),
    endLine: v.optional(lineNumber),
    pattern: v.optional(text),
  }),
  search: fields({ sessionId, query: text, limit: v.optional(amount) }),
  guardWrite: fields({ sessionId, call }),
  handOff: fields({ ...sharing, parentSessionId: sessionId, mode: choice(["fork", "isolated"] as const) }),
  handBack: fields(sharing),
  prefer: fields({
    sessionId,
    compression: v.nullish(choice(["off", "safe", "eco"] as const)),
    pin: v.optional(pointer),
    unpin: v.optional(pointer),
  }),
};

export function validate(kind: keyof typeof REQUESTS, request: unknown): void {
  parseOrExplain(REQUESTS[kind], request, "INVALID_INPUT");
}
