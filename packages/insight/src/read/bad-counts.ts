import { isRecord } from "@contextclaw/core";

const COUNT = /tokens$|TokenCount$|^(?:input|output|cached|cacheRead|cacheWrite|thoughts|reasoning)$/;

function noteIn(usage: unknown, names: Set<string>): void {
  if (!isRecord(usage)) return;
  for (const name in usage) {
    const count = usage[name];
    if (typeof count === "string" && COUNT.test(name) && Number.isNaN(Number(count))) names.add(name);
  }
}

/** Adds the names of the entry's token counts that hold text, such as "n/a". A null is a provider's way to say 0. */
export function noteBadCounts(entry: unknown, names: Set<string>, depth = 2): void {
  if (!isRecord(entry)) return;
  noteIn(entry.usage ?? entry.tokens ?? entry.last_token_usage, names);
  if (depth === 0) return;
  noteBadCounts(entry.message ?? entry.payload ?? entry.info, names, depth - 1);
  if (Array.isArray(entry.messages)) for (const each of entry.messages) noteBadCounts(each, names, depth - 1);
}
