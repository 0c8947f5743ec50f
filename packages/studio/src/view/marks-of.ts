import { type EngineLedger, type Ledger, type Miss, type MissCause, whySwept } from "@contextclaw/insight";
import type { Mark } from "../contract.ts";
import { compact, counted, money } from "../format.ts";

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

function pauseOf(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  return minutes < 120 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

function describeMiss({ cause, tokens, extraCost, idleMs }: Miss): string {
  const idle = cause === "expired" && idleMs ? ` after ${pauseOf(idleMs)}` : "";
  const extra = extraCost ? `, for ${money(extraCost)} more` : "";
  return `${MISS_CAUSES[cause]}${idle}: ${compact(tokens)} tokens were billed afresh${extra}.`;
}

/** What happened just before each call, in the order of the calls. */
export function marksOf({ calls, stretches, engine }: Ledger): Mark[] {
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
  return marks.filter((mark) => mark.call < calls.length).sort((a, b) => a.call - b.call);
}
