import { HOUR } from "@contextclaw/core";
import { type Json, objectOf, objectsOf } from "./json.ts";

function lifetimesIn(holder: Json): unknown[] {
  const markers = [holder.cache_control, holder.prompt_cache_breakpoint, holder.prompt_cache_options];
  const inner = [holder.system, holder.messages, holder.input, holder.content, holder.output].flatMap(objectsOf);
  return [
    holder.prompt_cache_retention,
    ...markers.map((marker) => objectOf(marker).ttl),
    ...inner.flatMap(lifetimesIn),
  ];
}

/**
 * The long cache lifetime that a request body asks for, in ms. Of several the longest counts, since it is the dearer
 * mistake to take a live cache for an expired one.
 */
export function longLifetimeOf(body: Json): number | undefined {
  const hours = [...new Set(lifetimesIn(body))].map((ttl) => Number(/^(\d+)h$/.exec(String(ttl))?.[1] ?? 0));
  return Math.max(...hours) * HOUR || undefined;
}
