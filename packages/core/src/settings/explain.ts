import * as v from "valibot";
import { ContextClawError } from "../errors.ts";
import { clip } from "../text.ts";

/** In these schemas an issue's message says what is allowed, and `parseOrExplain` makes the sentence. */

export const choice = <const T extends readonly string[]>(options: T) =>
  v.picklist(options, `one of ${options.map((option) => `"${option}"`).join(", ")}`);

export const record = <T extends v.ObjectEntries>(entries: T) =>
  v.strictObject(entries, `an object with the keys ${Object.keys(entries).join(", ")}`);

function explain(issue: v.BaseIssue<unknown>, noun: string): string {
  const key = v.getDotPath(issue);
  const isKey = issue.path?.at(-1)?.origin === "key";
  if (isKey && issue.expected === "never") return `Unknown ${noun} "${key}". Allowed here: ${issue.message}.`;
  if (isKey) return `The ${noun} "${key}" is missing.`;
  // A mistyped URL may hold a password.
  const received = clip(issue.received.replace(/\/\/.*@/, "//…@"), 80);
  return `${key ? `The ${noun} "${key}"` : `The ${noun}s`} must be ${issue.message}, not ${received}.`;
}

export function parseOrExplain<T extends v.GenericSchema>(
  schema: T,
  input: unknown,
  code: "INVALID_SETTING" | "INVALID_INPUT",
): v.InferOutput<T> {
  const result = v.safeParse(schema, input, { abortPipeEarly: true });
  if (result.success) return result.output;
  const noun = code === "INVALID_SETTING" ? "setting" : "argument";
  throw new ContextClawError(code, result.issues.map((issue) => explain(issue, noun)).join(" "));
}

export const amount = v.pipe(v.number("a number from 0"), v.minValue(0, "a number from 0"));
