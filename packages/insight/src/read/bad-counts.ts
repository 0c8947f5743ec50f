import { isRecord } from "@contextclaw/core";
import type { Json } from "@contextclaw/wire";

/** The fields in which the formats keep their usage, and those that lead to them. */
const USAGE = ["usage", "tokens", "last_token_usage"];
const HOLDERS = ["message", "messages", "payload", "info"];

const COUNT = /tokens$|TokenCount$|^(?:input|output|cached|cacheRead|cacheWrite|read|write|thoughts|reasoning)$/;

function noteIn(usage: Json, names: Set<string>): void {
  for (const name in usage) {
    const count = usage[name];
    if (typeof count === "string" && Number.isNaN(Number(count)) && COUNT.test(name)) names.add(name);
  }
}

/** Adds the names of the entry's token counts that hold text, such as "n/a". A null is a provider's way to say 0. */
export function noteBadCounts(entry: unknown, names: Set<string>, depth = 2): void {
  if (!isRecord(entry)) return;
  for (const field of USAGE) if (isRecord(entry[field])) noteIn(entry[field], names);
  if (depth === 0) return;
  for (const field of HOLDERS) {
    const inner = entry[field];
    if (Array.isArray(inner)) for (const each of inner) noteBadCounts(each, names, depth - 1);
    else noteBadCounts(inner, names, depth - 1);
  }
}
