/** Anthropic's cache markers: at most four in a request, and the long-lived ones before the others. */
import { type CachePlan, isRecord } from "@contextclaw/core";
import type { Json } from "./json.ts";

const MOST_MARKERS = 4;
export const MARKER = { type: "ephemeral" };
const LONG_TTL = "1h";

/** A marker's names, and the fields that lead to one, on the wire and in the AI SDK. A call's arguments are not among them. */
const NAMES = ["cache_control", "cacheControl"];
const HOLDERS = ["content", "output", "providerOptions", "anthropic"];

function markersIn(value: unknown): Json[] {
  if (Array.isArray(value)) return value.flatMap(markersIn);
  if (!isRecord(value)) return [];
  return [...NAMES.map((name) => value[name]).filter(isRecord), ...HOLDERS.flatMap((name) => markersIn(value[name]))];
}

const isLong = (marker: Json): boolean => marker.ttl === LONG_TTL;

function lengthened<T>(value: T): T {
  if (markersIn(value).every(isLong)) return value;
  if (Array.isArray(value)) return value.map(lengthened) as T;
  const fields = value as Json;
  const changed = [...NAMES, ...HOLDERS]
    .filter((name) => fields[name])
    .map((name) => [
      name,
      NAMES.includes(name) ? { ...(fields[name] as Json), ttl: LONG_TTL } : lengthened(fields[name]),
    ]);
  return { ...value, ...Object.fromEntries(changed) };
}

export const hasMarkers = (value: unknown): boolean => markersIn(value).length > 0;
export const hasLongMarkers = (value: unknown): boolean => markersIn(value).some(isLong);

/** A client that marks no message, and gives its system prompt an hour, has asked for no other lifetime. */
export const marksOnlySystemLong = (body: Json): boolean =>
  hasLongMarkers([body.tools, body.system]) && !hasMarkers([body, body.messages]);

/** A request in the order in which it is cached. */
export interface Sections<T> {
  tools: T[];
  system: T[];
  messages: T[];
}

/**
 * Adds the plan's markers where there is room, and gives them its lifetimes. The client's own stay where they are, and
 * none gets shorter. `plan.markers` count in `messages`. `mark` returns undefined for what can take none.
 */
export function setMarkers<T>(sections: Sections<T>, plan: CachePlan, mark: (item: T) => T | undefined): Sections<T> {
  const { tools, system, messages } = sections;
  const items = [...tools, ...system, ...messages];
  const start = items.length - messages.length;
  const [end, ...earlier] = (plan.markers ?? []).map((index) => start + index);
  // A client that marks near the end, and not at it, knows that what follows will not be sent again.
  const marksEnd = hasMarkers(items.slice(earlier[0] ?? end));
  const lastOwn = marksEnd ? items.findLastIndex(hasMarkers) : Infinity;
  const wanted = [marksEnd ? undefined : end, hasMarkers(system) ? undefined : start - 1, ...earlier];

  let room = MOST_MARKERS - markersIn(items).length;
  for (const place of wanted) {
    if (place === undefined || place < 0 || place > lastOwn || room <= 0 || hasMarkers(items[place])) continue;
    const marked = mark(items[place] as T);
    if (!marked) continue;
    items[place] = marked;
    room -= 1;
  }
  const longUntil = Math.max(
    plan.ttlMs ? items.length : plan.systemTtlMs ? start : 0,
    items.findLastIndex(hasLongMarkers),
  );
  const written = items.map((item, place) => (place < longUntil ? lengthened(item) : item));
  return {
    tools: written.slice(0, tools.length),
    system: written.slice(tools.length, start),
    messages: written.slice(start),
  };
}

/** Content with a field added to its last block, if that can end a cached prefix. */
export function withLastBlock(content: unknown, field: Json, textType = "text"): Json[] | undefined {
  const blocks =
    typeof content === "string" ? [{ type: textType, text: content }] : Array.isArray(content) ? content : [];
  const last: unknown = blocks.at(-1);
  if (!isRecord(last) || last.text === "" || /thinking|reasoning/.test(String(last.type))) return undefined;
  return blocks.with(-1, { ...last, ...field });
}

/** A fold can take the step that the client's only long marker stood on. `asked` and `left` are its lifetime before and after. */
export const keepingLifetime = (
  plan: CachePlan,
  asked: number | undefined,
  left: () => number | undefined,
): CachePlan => (asked && !left() ? { ...plan, ttlMs: asked } : plan);
