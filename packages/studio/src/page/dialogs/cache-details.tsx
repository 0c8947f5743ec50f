import type { CacheUse, Call, SessionView } from "../../contract.ts";
import { compact, counted, duration, instant, joined, lifetime, money, percent } from "../../format.ts";

/** As many as the engine learns from. */
const PAUSES_SHOWN = 12;

type Facts = Record<string, string | false | undefined>;

function FactTable({ caption, facts }: { caption: string; facts: Facts }) {
  return (
    <table class="parts words">
      <caption>{caption}</caption>
      <tbody>
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{value}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

const pauseBefore = (series: readonly Call[], call: number): number =>
  (series[call]?.at ?? Number.NaN) - (series[call - 1]?.at ?? Number.NaN);

function why({ clientTtlMs, defaultTtlMs, ttlMs, systemTtlMs }: CacheUse, { keepAlives }: Call): string {
  if (clientTtlMs === undefined)
    return "The client or the provider chose it, as far as is on record. Through the proxy, the engine asks for a longer one once the session's pauses would have repaid it.";
  const reasons = [
    clientTtlMs === 0 && "The client asked for no cache, so the engine added the markers.",
    ttlMs > Math.max(defaultTtlMs, clientTtlMs) &&
      "Over the session's pauses, the long lifetime would have saved more in rewrites than its dearer writes cost.",
    systemTtlMs > ttlMs &&
      "The long lifetime pays for the system prompt and tools, which are written once. The messages keep the short one until more pauses would have repaid their dearer writes.",
    keepAlives && "Keep-alives cost a cache read each, and earlier pauses showed that to be cheaper than a rewrite.",
  ];
  return reasons.filter(Boolean).join(" ") || "The engine planned keep-alives or a longer lifetime for a pause.";
}

function whatFollowed({ series, marks }: SessionView, index: number): string | undefined {
  const next = series[index + 1];
  const pause = pauseBefore(series, index + 1);
  if (!next || !(pause >= 0)) return undefined;
  const miss = marks.find(({ kind, call }) => kind === "miss" && call === index + 1);
  const read = `It read ${percent(next.tokens.cacheRead / next.context)} from the cache.`;
  return `Came ${duration(pause)} later. ${miss?.detail ?? read}`;
}

function LatestPlan({ plan, cache }: { plan: NonNullable<SessionView["latestPlan"]>; cache: CacheUse }) {
  const { at, ttlMs = cache.defaultTtlMs, systemTtlMs = ttlMs, keepWarm } = plan;
  const facts = {
    "System prompt and tools": duration(systemTtlMs),
    Messages: duration(ttlMs),
    "Keep-alives": keepWarm
      ? `Every ${duration(keepWarm.everyMs)}, at most ${counted(keepWarm.times, "time")}`
      : "None",
  };
  return <FactTable caption={`The engine's latest plan, of ${instant(at)}`} facts={facts} />;
}

/** One line on a call's cache. */
export function cacheSummary({ ttlMs, systemTtlMs, clientTtlMs }: CacheUse, { keepAlives }: Call): string {
  return joined(
    systemTtlMs > ttlMs ? `${duration(ttlMs)}, system prompt ${duration(systemTtlMs)}` : duration(ttlMs),
    clientTtlMs !== undefined && `client: ${lifetime(clientTtlMs)}`,
    keepAlives && counted(keepAlives.count, "keep-alive"),
  );
}

/** Which lifetime a call had, why, and what came of it. */
export function CacheDetails({ view, index }: { view: SessionView; index: number }) {
  const call = view.series[index];
  if (!call?.cache) return null;
  const { cache, keepAlives, tokens, cost } = call;
  const billed = (bucket: keyof typeof tokens) =>
    tokens[bucket] > 0 && joined(`${compact(tokens[bucket])} tokens`, cost && money(cost[bucket]));
  const pauses = view.series
    .slice(0, index + 1)
    .map((_, each) => pauseBefore(view.series, each))
    .filter((ms) => ms > cache.defaultTtlMs);
  const lifetimes = {
    "System prompt and tools": duration(cache.systemTtlMs),
    Messages: duration(cache.ttlMs),
    "The client alone": cache.clientTtlMs !== undefined && lifetime(cache.clientTtlMs),
    Why: why(cache, call),
    [`Pauses of over ${duration(cache.defaultTtlMs)}`]:
      pauses.slice(-PAUSES_SHOWN).map(duration).join(", ") || "None so far",
  };
  const outcome = {
    "Read from the cache": billed("cacheRead") || "Nothing",
    "Written for the default lifetime": billed("cacheWrite"),
    "Written for the long lifetime": billed("cacheWrite1h"),
    "Not cached": billed("input"),
    "Keep-alives after it":
      keepAlives && joined(String(keepAlives.count), `${compact(keepAlives.tokens)} tokens`, money(keepAlives.cost)),
    "The next call": whatFollowed(view, index),
  };
  return (
    <>
      <p class="quiet">The lifetime is the model's default, unless the provider billed a write for the long one.</p>
      <FactTable caption="Lifetime" facts={lifetimes} />
      <FactTable caption="What came of it" facts={outcome} />
      {view.latestPlan && <LatestPlan plan={view.latestPlan} cache={cache} />}
    </>
  );
}
