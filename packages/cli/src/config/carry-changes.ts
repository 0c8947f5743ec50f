import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@contextclaw/core";
import { type Syntax, valueAt } from "./syntax.ts";

const lacking = (list: unknown[], others: unknown[]) =>
  list.filter((entry) => !others.some((other) => isDeepStrictEqual(entry, other)));

/** Makes in `text` the changes that turned the values `before` into `after`. What else has changed in it stays. */
export function carryChanges(
  syntax: Syntax,
  text: string,
  before: unknown,
  after: unknown,
  path: string[] = [],
): string {
  if (isDeepStrictEqual(before, after)) return text;
  const now = valueAt(syntax.parse(text), path);
  const isAsBefore = isDeepStrictEqual(now, before);
  if (isRecord(now) && (isRecord(after) || (after === undefined && !isAsBefore))) {
    const [from, to] = [before, after].map((each) => (isRecord(each) ? each : {}));
    return Object.keys({ ...from, ...to }).reduce(
      (result, key) => carryChanges(syntax, result, from?.[key], to?.[key], [...path, key]),
      text,
    );
  }
  if (Array.isArray(now) && Array.isArray(after) && !isAsBefore) {
    const from = Array.isArray(before) ? before : [];
    const merged = [...lacking(now, lacking(from, after)), ...lacking(after, [...from, ...now])];
    return syntax.set(text, path, syntax.spell(merged));
  }
  return after === undefined ? syntax.remove(text, path) : syntax.set(text, path, syntax.spell(after));
}
