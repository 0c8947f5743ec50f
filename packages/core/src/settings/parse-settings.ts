import * as v from "valibot";
import { CONTENT_TYPES } from "../content-type.ts";
import { amount, choice, parseOrExplain, record } from "./explain.ts";
import { BOUND_TURNS, CACHE_PLANS, DEFAULT_QUOTA_BYTES, DIGESTS, PRESETS, type Settings } from "./settings.ts";

const flag = v.boolean("true or false");
const text = v.pipe(v.string("a text"), v.nonEmpty("a text that is not empty"));
const whole = (least: number) => {
  const allowed = `a whole number from ${least}`;
  return v.pipe(v.number(allowed), v.integer(allowed), v.minValue(least, allowed));
};
const list = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item, "a list"), []);

const age = record({ calls: v.optional(whole(0)), turns: v.optional(whole(0)) });
const STORES = '"level", "memory" or a redis:// or rediss:// URL';
const POINTER = "a pointer: cc_ and 12 hex digits";
const DAYS = "a number of days above 0";

export const tariffFields = {
  input: amount,
  cacheRead: amount,
  cacheWrite: amount,
  output: amount,
  ttlMs: amount,
  longCache: v.optional(record({ ttlMs: amount, cacheWrite: amount })),
  anyPrefix: v.optional(flag),
  lookback: v.optional(record({ positions: whole(1), counts: choice(["blocks", "runs", "requests"] as const) })),
  minCachedTokens: v.optional(amount),
  longContext: v.optional(
    v.object({ tokens: amount, multiplier: amount, outputMultiplier: v.optional(amount) }, "an object"),
  ),
};

const modelOverride = v.partial(
  record({
    like: text,
    ...tariffFields,
    staleThinking: choice(["kept", "dropped", "refused"] as const),
    contextWindow: whole(1),
  }),
);

export const settingsSchema = record({
  preset: v.optional(choice(PRESETS), "balanced"),
  observe: v.optional(flag, false),
  compression: v.optional(choice(["off", "safe", "eco"] as const), "safe"),
  rehydrate: v.optional(flag, false),
  resurface: v.optional(flag, true),
  fold: v.optional(flag, true),
  boundTurns: v.optional(choice(BOUND_TURNS), "clear"),
  cachePlan: v.optional(choice(CACHE_PLANS), "auto"),
  rules: list(
    record({
      type: v.optional(choice(CONTENT_TYPES)),
      tool: v.optional(text),
      path: v.optional(text),
      digestAfter: v.optional(age),
      pointerAfter: v.optional(age),
      digest: v.optional(choice(DIGESTS)),
    }),
  ),
  pins: v.optional(
    record({
      tools: list(text),
      paths: list(text),
      ids: list(v.pipe(v.string(POINTER), v.regex(/^cc_[0-9a-f]{12}$/, POINTER))),
    }),
    {},
  ),
  models: v.optional(v.record(v.string(), modelOverride, "an object with a key for each model")),
  store: v.optional(v.pipe(v.string(STORES), v.regex(/^(level|memory|rediss?:\/\/.+)$/, STORES)), "level"),
  storeDir: v.optional(text),
  quotaBytes: v.optional(whole(1), DEFAULT_QUOTA_BYTES),
  maxAgeDays: v.optional(v.pipe(v.number(DAYS), v.gtValue(0, DAYS))),
  shareWithIsolated: v.optional(flag, false),
});

/** Fills in the defaults. A wrong setting throws an error that names the key and what is allowed. */
export const parseSettings = (input: unknown): Settings =>
  parseOrExplain(settingsSchema, input ?? {}, "INVALID_SETTING");
