/** The changes that are tried on one host's sessions. Each says what it found, what to do, and how to replay it. */
import { findTool, HOUR, type Message, MINUTE } from "@contextclaw/core";
import type { LedgerCall, LedgerItem } from "../ledger/ledger.ts";
import { shortener } from "../replay/baselines.ts";
import { mainModel, type Recording } from "../replay/recording.ts";
import type { Policy } from "../replay/simulate.ts";
import { CLAUDE_SUB_AGENT_LIFETIME, COMPACT_AT_TOKENS, RESULT_CHARS } from "./hosts.ts";
import { counted, type FindLevers, groupBy, type Lever, withoutEngine } from "./lever.ts";
import { heartbeats, scheduledJobs } from "./timers.ts";

const lasting = (ms: number): string =>
  ms < HOUR ? counted(Math.round(ms / MINUTE), "minute") : counted(Math.round(ms / HOUR), "hour");

const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);
const callsIn = (recordings: readonly Recording[]): LedgerCall[] => recordings.flatMap(({ calls }) => calls);

/** The tools whose results were carried most, of those that `counts`. */
function heaviestTools(recordings: readonly Recording[], counts = (_: LedgerItem) => true): string[] {
  const carried = new Map<string, number>();
  for (const item of recordings.flatMap(({ ledger }) => ledger.items))
    if (item.part === "result" && item.tool && counts(item))
      carried.set(item.tool, (carried.get(item.tool) ?? 0) + item.carriedTokens);
  const ranked = [...carried].sort((a, b) => b[1] - a[1]).slice(0, 3);
  return ranked.flatMap(([tool, tokens]) => (tokens > (ranked[0]?.[1] ?? 0) / 10 ? tool : []));
}

const engine: FindLevers = (all, host) =>
  [...groupBy(withoutEngine(all), ({ ledger }) => (ledger.engine ? host.observe(false) : host.engine))].map(
    ([action, recordings]) => {
      const tools = heaviestTools(recordings);
      const most = tools.length > 0 ? `, mostly results of ${listed(tools)}` : "";
      return {
        kind: "old-results",
        finding: `${host.name} sends old steps again on every call${most}.`,
        findingOnCache: `${host.name} pays for cache misses that the engine's cache plan would avoid.`,
        action,
        recordings,
        change: (recording) => recording.withEngine("balanced"),
      };
    },
  );

const routeOf = ({ calls }: Recording): string => {
  const { provider, model } = mainModel(calls);
  return provider ? `${provider}/${model}` : model;
};

/** The latest session shows how the setting stands. Both values are replayed on all the sessions that it governs. */
const lifetimes: FindLevers = (all, { name, lifetime }) => {
  if (!lifetime) return [];
  const isSubAgent = ({ ledger: { session } }: Recording) => session.format === "claude-code" && !!session.parentId;
  const actionFor = (each: Recording, long: boolean) =>
    (isSubAgent(each) ? CLAUDE_SUB_AGENT_LIFETIME : lifetime)(long, routeOf(each));
  // Outside OpenClaw, a running engine chooses the lifetime itself.
  const open = all.filter((each) => each.tariff.longCache && !each.hadNoCache && (!each.hadEngine || each.isOpenClaw));
  return [...groupBy(open, (each) => actionFor(each, true)).values()].map((recordings) => {
    const [latest] = recordings as [Recording];
    const { hadLongCache: isLong, tariff } = latest;
    const longMs = tariff.longCache?.ttlMs ?? HOUR;
    const bridged = callsIn(recordings).filter(({ miss }) => miss?.cause === "expired" && (miss.idleMs ?? 0) < longMs);
    const who = isSubAgent(latest) ? `${name}'s sub-agents` : name;
    return {
      kind: isLong ? "shorter-cache" : "longer-cache",
      finding: isLong
        ? `The cache of ${who} lasts ${lasting(longMs)}, which makes every write dearer, and few pauses need that.`
        : `${counted(bridged.length, "pause")} outlived the cache of ${who}, which lasts ${lasting(tariff.ttlMs)}. The long one lasts ${lasting(longMs)}.`,
      action: actionFor(latest, !isLong),
      recordings,
      from: { longCache: isLong },
      change: () => ({ longCache: !isLong }),
    };
  });
};

const noCache: FindLevers = (all, { cacheOn }) => {
  const uncached = all.filter(({ hadNoCache }) => hadNoCache);
  return [...(cacheOn ? groupBy(uncached, routeOf) : [])].map(([route, recordings]) => ({
    kind: "no-cache",
    finding: `${counted(recordings.length, "session")} with ${route} used no prompt cache.`,
    action: cacheOn?.(route) ?? "",
    recordings,
    change: () => ({ mended: ["no-cache"] }),
  }));
};

const SUMMARY: Message = { role: "compactionSummary", summary: "The work so far, and what is left. ".repeat(500) };
const SUMMARISES = "A summary takes the place of the history, and what it leaves out is gone.";
/** Below this, a summary and the files that are read again are hardly smaller than the history. */
const WORTH_COMPACTING_TOKENS = 80_000;

const longContext: FindLevers = (all, { name, compactEarlier: action }) => {
  const isLong = ({ promptTokens }: LedgerCall) => promptTokens > COMPACT_AT_TOKENS;
  const recordings = withoutEngine(all).filter(({ calls }) => calls.some(isLong));
  const finding = `${counted(callsIn(recordings).filter(isLong).length, "request")} of ${name} held over ${counted(COMPACT_AT_TOKENS, "token")}.`;
  const change = () => ({ host: { compactAtTokens: COMPACT_AT_TOKENS, summary: SUMMARY, keptTurns: 1, inTurn: true } });
  return action ? [{ kind: "long-context", finding, action, givesUp: SUMMARISES, recordings, change }] : [];
};

const longBreaks: FindLevers = (all, { name, compact }) => {
  const isBreak = ({ miss, promptTokens }: LedgerCall) =>
    miss?.cause === "expired" && (miss.idleMs ?? 0) >= HOUR && promptTokens >= WORTH_COMPACTING_TOKENS;
  const recordings = withoutEngine(all).filter(({ calls }) => calls.some(isBreak));
  const breaks = counted(callsIn(recordings).filter(isBreak).length, "break");
  const host = { compactAtTokens: WORTH_COMPACTING_TOKENS, beforePauseMs: HOUR, summary: SUMMARY, keptTurns: 1 };
  const lever: Lever = {
    kind: "long-breaks",
    finding: `After ${breaks} of over an hour, ${name} paid for a long history again.`,
    action: `Type ${compact} before you leave a session of over ${counted(WORTH_COMPACTING_TOKENS, "token")}.`,
    givesUp: SUMMARISES,
    recordings,
    change: () => ({ host }),
  };
  return compact ? [lever] : [];
};

const largeResults: FindLevers = (all, { name, resultLimits = [] }) =>
  resultLimits.map(({ limits, action }) => {
    const isLimited = (tool = "") => limits(tool, findTool(tool).kind);
    const isLarge = ({ part, tool, tokens }: LedgerItem) =>
      part === "result" && tokens > RESULT_CHARS / 4 && isLimited(tool);
    const recordings = withoutEngine(all).filter(({ ledger }) => ledger.items.some(isLarge));
    const large = recordings.flatMap(({ ledger }) => ledger.items.filter((item) => isLarge(item) && !item.inherited));
    const cut = shortener((text) => `${text.slice(0, RESULT_CHARS / 2)}\n…\n${text.slice(-RESULT_CHARS / 2)}`);
    const policy = (): Policy => ({
      admit: async (call, result) => (isLimited(call.name) ? (cut([result], 1)[0] ?? result) : result),
      assemble: ({ messages }) => messages,
    });
    return {
      kind: "large-results",
      finding: `${listed(heaviestTools(recordings, isLarge))} gave ${name} ${counted(large.length, "result")} of over ${counted(RESULT_CHARS, "character")}.`,
      action,
      givesUp: "The model sees only part of such a result, and must ask again for the rest.",
      recordings,
      change: () => ({ contender: { policy } }),
    };
  });

const FINDERS = [engine, lifetimes, noCache, longContext, longBreaks, largeResults, heartbeats, scheduledJobs];

export const leversFor: FindLevers = (recordings, host) =>
  FINDERS.flatMap((find) => find(recordings, host)).filter((lever) => lever.recordings.length > 0);
