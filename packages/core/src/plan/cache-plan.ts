/** How long the cache should live, learnt from the session's own pauses. */
import type { View } from "../history/view.ts";
import type { Message } from "../messages.ts";
import { hasExpired, MINUTE, rewriteCost, withLifetime } from "../models/cache.ts";
import type { CachePlan, Tariff } from "../models/profile.ts";
import type { CacheMemory, SessionStatus } from "../report.ts";
import { afterSystemPrompt } from "./inserts.ts";
import { continues, lengthAt, type PlanRequest } from "./request.ts";

/** Habits change, so only the latest pauses count. */
const PAUSES_KEPT = 12;
const PREFIXES_KEPT = 6;
/** A cache that outlives a pause forgoes the free sweep at its end, so it must win by this much. */
const MARGIN = 1.5;
/** One pause says little of the next, and the long lifetime makes every new message dearer. */
const LEAST_PAUSES = 2;
/** A keep-alive goes out this long before the cache would expire, and no pause gets more of them than this. */
const KEEP_WARM_LEAD_MS = MINUTE;
const MOST_KEEP_ALIVES = 14;

/** What is known of the cache as a request arrives. */
export interface CacheState {
  /** Why its messages are written to the cache anew in any case. */
  lost: "cache-expired" | "prefix-changed" | undefined;
  /** The same for the system prompt and the tools. */
  systemIsCold: boolean;
  /** With the lifetime that the messages were last written for. */
  tariff: Tariff;
  memory: CacheMemory;
}

/** When the requests since the last `assemble` started, this one last, each with the tokens that came before it. */
function requestsSince({ history, now }: PlanRequest, previous: SessionStatus | undefined, { offsets }: View) {
  const { messages, replies } = history;
  const known = previous?.cache ? lengthAt(history, previous.tail) : 0;
  const from = continues(history, previous?.tail) ? known : 0;
  const since = previous?.cache ? previous.at : -Infinity;
  const started = replies.slice(replies.findLastIndex((index) => index < from) + 1).flatMap((index) => {
    const at = messages[index]?.timestamp;
    return typeof at === "number" && at >= since && at <= now ? { at, index } : [];
  });
  const sizeAt = (index: number) => (offsets[index] ?? 0) - (offsets[from] ?? 0);
  return [...started, { at: now, index: messages.length }].map(({ at, index }) => ({ at, tokens: sizeAt(index) }));
}

function remember(request: PlanRequest, previous: SessionStatus | undefined, view: View, hostMissed: boolean) {
  const { prefix, now, cadence, profile } = request;
  let { pauses = [], written = 0, prefixes = [] } = previous?.cache ?? {};
  // Between two calls in turn cadence lies a whole turn. If its replies are gone, nothing says that it was a pause.
  const isGapKnown = previous?.cache && (cadence === "step" || continues(request.history, previous.tail));
  let last = { at: isGapKnown ? previous.at : Number.NaN, tokens: 0 };
  for (const { at, tokens } of requestsSince(request, previous, view)) {
    written += tokens - last.tokens;
    const ms = at - last.at;
    const isNow = at === now;
    if (profile.tariff.ttlMs > 0 && hasExpired(profile.tariff, ms) && !(isNow && hostMissed)) {
      pauses = [...pauses, { ms, written }].slice(-PAUSES_KEPT);
      written = 0;
    }
    last = { at: ms < 0 ? last.at : at, tokens };
  }
  // A change of the prompt counts as a pause that no lifetime outlives.
  if (hostMissed) pauses = [...pauses, { written: 0 }].slice(-PAUSES_KEPT);
  const others = prefixes.filter((each) => each.cadence !== cadence || each.signature !== prefix);
  prefixes = [...others, { cadence, signature: prefix, at: now }].slice(-PREFIXES_KEPT);
  return { ...previous?.cache, pauses, written, prefixes };
}

/** `viewChanged` says that the engine itself cannot show the history as it last did. */
export function readCache(
  request: PlanRequest,
  previous: SessionStatus | undefined,
  view: View,
  viewChanged: boolean,
): CacheState {
  const { history, now, profile, head, model, prefix, cadence } = request;
  const { ttlMs, systemTtlMs = ttlMs, keepWarm } = previous?.cache?.plan ?? {};
  const lifetime = (ms = 0) => (ms > profile.tariff.ttlMs ? withLifetime(profile.tariff, ms) : profile.tariff);
  const [tariff, systemTariff] = [lifetime(ttlMs), lifetime(systemTtlMs)];
  const idleSince = (at: number) => Math.max(0, now - at - (keepWarm ? keepWarm.everyMs * keepWarm.times : 0));

  const replyAt = history.messages[history.replies.at(-1) ?? -1]?.timestamp;
  const lastRequestAt = Math.max(previous?.at ?? -Infinity, typeof replyAt === "number" ? replyAt : -Infinity);
  const hasLapsed = (each: Tariff) => Number.isFinite(lastRequestAt) && hasExpired(each, idleSince(lastRequestAt));

  // A host can take turns between prompts, and each has a cache of its own.
  const seen = previous?.cache?.prefixes.filter((each) => each.cadence === cadence) ?? [];
  const isCached = seen.some(
    (each) => each.signature === prefix && (each === seen.at(-1) || !hasExpired(tariff, now - each.at)),
  );
  const switched = previous?.model !== undefined && model !== undefined && previous.model !== model;
  const hostMissed = switched || (seen.length > 0 && !isCached);
  const changed = hostMissed || viewChanged || (previous?.head ?? head) !== head;
  return {
    lost: hasLapsed(tariff) ? "cache-expired" : changed ? "prefix-changed" : undefined,
    systemIsCold: hostMissed || hasLapsed(systemTariff) || !Number.isFinite(lastRequestAt),
    tariff,
    memory: remember(request, previous, view, hostMissed),
  };
}

/** Sizes by the provider's count. `messages` is what would be left after a sweep. */
interface Sizes {
  system: number;
  messages: number;
  /** The provider's tokens for each estimated one. */
  scale: number;
}

/** The session's end counts as one more pause, which nothing outlives. */
const lengthsOf = ({ pauses }: CacheMemory): number[] => [...pauses.map(({ ms = Infinity }) => ms), Infinity];

/** Whether the long lifetime would have been cheaper over the remembered pauses, for the system prompt and the messages. */
function longPays(tariff: Tariff, memory: CacheMemory, { messages, scale }: Sizes) {
  const { longCache } = tariff;
  if (!longCache) return { system: false, messages: false };
  const lengths = lengthsOf(memory);
  const outlived = lengths.filter((ms) => !hasExpired(longCache, ms)).length;
  const premium = longCache.cacheWrite - tariff.cacheWrite;
  // Per token that stays: a rewrite saved at each pause that is outlived, and the premium paid after each other one.
  const gain = rewriteCost(tariff, outlived) - premium * (lengths.length - outlived);
  const written = memory.pauses.reduce((sum, pause) => sum + pause.written, memory.written) * scale;
  return { system: gain > 0, messages: outlived >= LEAST_PAUSES && gain * messages > MARGIN * premium * written };
}

/** The number of keep-alives that would have saved most over the remembered pauses. */
function keepAlives(tariff: Tariff, systemTariff: Tariff, memory: CacheMemory, sizes: Sizes): CachePlan["keepWarm"] {
  const everyMs = tariff.ttlMs - KEEP_WARM_LEAD_MS;
  if (everyMs <= 0) return undefined;
  const savedBy = (times: number) =>
    lengthsOf(memory).reduce((sum, ms) => {
      const sent = Math.min(times, Math.floor(ms / everyMs));
      const spared = (each: Tariff, tokens: number) =>
        hasExpired(each, ms) && !hasExpired(tariff, ms - sent * everyMs) ? rewriteCost(each, tokens) : 0;
      const cost = MARGIN * sent * tariff.cacheRead * (sizes.system + sizes.messages);
      return sum + spared(tariff, sizes.messages) + spared(systemTariff, sizes.system) - cost;
    }, 0);
  const savings = Array.from({ length: MOST_KEEP_ALIVES + 1 }, (_, times) => savedBy(times));
  const times = savings.indexOf(Math.max(...savings));
  return times > 0 ? { everyMs, times } : undefined;
}

/**
 * A lifetime is raised only in a request that writes that part anew, because no provider says that a longer one reaches
 * back over what was written with a shorter one. `rewrites` says that this request does so for the messages.
 */
export function planCache(request: PlanRequest, state: CacheState, sizes: Sizes, rewrites: boolean): CachePlan {
  const { can, profile } = request;
  const { tariff } = profile;
  const { memory, systemIsCold } = state;
  const plan: CachePlan = {};
  const pays = longPays(tariff, memory, sizes);
  const long = can.setLifetime ? tariff.longCache?.ttlMs : undefined;
  if (long && (systemIsCold ? pays.system : memory.plan?.systemTtlMs === long)) {
    plan.systemTtlMs = long;
    if (pays.messages && (rewrites || memory.plan?.ttlMs === long)) plan.ttlMs = long;
  }
  const lifetime = (ms: number | undefined) => (ms ? withLifetime(tariff, ms) : tariff);
  const keepWarm = can.keepWarm && keepAlives(lifetime(plan.ttlMs), lifetime(plan.systemTtlMs), memory, sizes);
  return keepWarm ? { ...plan, keepWarm } : plan;
}

/**
 * Where markers help, besides the system prompt's. One at the end writes the request. One where the last request ended
 * finds its entry, however many blocks came since. One before the fold keeps the user's words cached when it moves on.
 */
export function placeMarkers(messages: readonly Message[], fold: Message | undefined): number[] {
  const lastReply = messages.findLastIndex((message) => message?.role === "assistant");
  const places = [messages.length, lastReply, fold ? messages.indexOf(fold) : 0].map((index) => index - 1);
  return [...new Set(places)].filter((index) => index >= afterSystemPrompt(messages));
}
