import type { SweepReason } from "@contextclaw/core/journal";
import type { EngineLedger, Ledger, Miss, MissCause } from "@contextclaw/insight/ledger/ledger";
import type { Mark } from "../contract.ts";
import { compact, counted, money } from "../format.ts";

const SWEEP_REASONS: Record<SweepReason, string> = {
  "cache-expired": "the cache had expired anyway",
  "prefix-changed": "the prefix had changed anyway",
  budget: "the window was nearly full",
  "price-step": "a long-context price step was near",
  pays: "it was expected to pay for its rewrite",
  due: "they were due",
  thinking: "earlier thinking was no longer valid",
};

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
  return `${what}, freeing about ${compact(tokensSaved)} tokens: ${SWEEP_REASONS[reason] ?? reason}.`;
}

function describeMiss({ cause, tokens, extraCost, idleMs }: Miss): string {
  const idle = cause === "expired" && idleMs ? ` after ${counted(Math.round(idleMs / 60_000), "minute")}` : "";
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
