import { type EngineLedger, type Ledger, type Miss, type MissCause, whySwept } from "@contextclaw/insight";
import { type Call, type Item, MARK_KINDS, type Mark } from "../contract.ts";
import { compact, counted, duration, lifetime, money } from "../format.ts";

const MISS_CAUSES: Record<MissCause, string> = {
  expired: "The cache had expired",
  "model-changed": "The model changed",
  compaction: "A compaction replaced the history",
  branch: "The conversation branched",
  sweep: "The sweep changed the history",
  "history-edited": "Earlier messages were edited",
  "prefix-changed": "The prompt, the tools or an old message changed",
  provider: "The provider did not serve its cache",
  "no-cache": "No prompt cache was in use",
};

const RESTARTS = {
  compaction: "The host replaced the history with a summary.",
  reset: "The conversation was reset.",
};

function describeSweep({ items, tokensSaved, reason, observed }: EngineLedger["sweeps"][number]): string {
  const what = `${observed ? "Would have evicted" : "Evicted"} ${counted(items, "item")}`;
  return `${what}, freeing about ${compact(tokensSaved)} tokens: ${whySwept(reason)}.`;
}

function describeMiss({ cause, tokens, extraCost, idleMs }: Miss): string {
  const idle = cause === "expired" && idleMs ? ` after ${duration(idleMs)}` : "";
  const extra = extraCost ? `, for ${money(extraCost)} more` : "";
  return `${MISS_CAUSES[cause]}${idle}: ${compact(tokens)} tokens were billed afresh${extra}.`;
}

function foldMarks(items: readonly Item[]): Mark[] {
  const indexes = items.flatMap(({ steps = [] }) => steps.filter(({ fold, tokens }) => fold && tokens > 0));
  return indexes.map(({ from, tokens, foldedSteps }) => {
    const steps = foldedSteps ? counted(foldedSteps, "old step") : "old steps";
    return { call: from, kind: "fold", detail: `An index of about ${compact(tokens)} tokens now stands for ${steps}.` };
  });
}

function describePlan({ cache }: Call): string | undefined {
  if (cache?.clientTtlMs === undefined || cache.systemTtlMs <= cache.clientTtlMs) return undefined;
  const what = cache.systemTtlMs > cache.ttlMs ? "The system prompt and tools are" : "The whole request is";
  return `${what} cached for ${duration(cache.systemTtlMs)}, where the client would have had ${lifetime(cache.clientTtlMs)}.`;
}

/** Where the engine's plan changed, and where it sent keep-alives. */
function planMarks(series: readonly Call[]): Mark[] {
  const plans = series.map(describePlan);
  return series.flatMap(({ keepAlives }, call) => {
    const price = keepAlives?.cost === undefined ? "" : `, for ${money(keepAlives.cost)}`;
    const details = [
      plans[call] !== plans[call - 1] && plans[call],
      keepAlives && `${counted(keepAlives.count, "keep-alive")} followed this call${price}.`,
    ];
    return details.flatMap((detail): Mark | [] => (detail ? { call, kind: "plan", detail } : []));
  });
}

/** What happened at each call, in the order of the calls. */
export function marksOf({ calls, stretches, engine }: Ledger, series: readonly Call[], items: readonly Item[]): Mark[] {
  const marks: Mark[] = [];
  for (const { cause, call } of stretches) {
    if (cause === "compaction" || cause === "reset") marks.push({ call, kind: "compaction", detail: RESTARTS[cause] });
  }
  for (const sweep of engine?.sweeps ?? [])
    marks.push({ call: sweep.call, kind: "sweep", detail: describeSweep(sweep) });
  for (const { call, ids, tokens } of engine?.recalls ?? []) {
    const detail = `The model fetched about ${compact(tokens)} tokens back from ${counted(ids.length, "item")}.`;
    marks.push({ call, kind: "recall", detail });
  }
  for (const [call, { miss }] of calls.entries()) {
    if (miss) marks.push({ call, kind: "miss", detail: describeMiss(miss) });
  }
  return [...marks, ...foldMarks(items), ...planMarks(series)]
    .filter((mark) => mark.call < calls.length)
    .sort((a, b) => a.call - b.call || MARK_KINDS.indexOf(a.kind) - MARK_KINDS.indexOf(b.kind));
}
