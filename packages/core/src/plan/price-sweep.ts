import type { History } from "../history/history.ts";
import type { View } from "../history/view.ts";
import type { Tariff } from "../models/profile.ts";
import type { Candidate } from "../retain/candidates.ts";

export interface Pricing {
  history: History;
  view: View;
  tariff: Tariff;
  cadence: "step" | "turn";
  /** A sweep changes this message whatever it evicts, because it drops thinking. */
  alsoEdits: number;
}

/** How far back Anthropic looks for the end of an earlier request. */
const LOOKBACK_BLOCKS = 20;
/** An edit near the end must repay itself this soon: what it leaves would go with the next whole sweep at no extra cost. */
const TAIL_HORIZON_CALLS = 5;
/** Of a saving, only this much is counted on: what leaves may be fetched back, and the session may end. */
const SURE_SHARE = 0.5;

/** The lengths, in messages, at which the cache can still be hit after an edit behind them. Longest first. */
function cachePoints({ history, view, tariff }: Pricing): number[] {
  // A sweep voids what earlier requests cached beyond its first edit.
  const voided = [...view.changes].flatMap(([item, change]) => {
    const at = change === "dropped" ? 0 : item.calls + (change.stepAge ?? change.age ?? 0);
    return tariff.anyPrefix || at < history.replies.length - LOOKBACK_BLOCKS
      ? []
      : { from: item.message, to: history.replies[at] ?? Infinity };
  });
  const points: number[] = [];
  let blocks = 0;
  for (let index = history.messages.length - 1; index > 0; index -= 1) {
    const { role, content } = history.messages[index] ?? {};
    blocks += role === "toolResult" || !Array.isArray(content) ? 1 : content.length;
    if (!tariff.anyPrefix && blocks >= LOOKBACK_BLOCKS) break;
    if (role === "assistant" && !voided.some(({ from, to }) => index > from && index < to)) points.push(index);
  }
  return [...points, 0];
}

/** The model calls that are expected to read a sweep's result before the session ends or the cache expires anyway. */
function horizon({ history: { messages, replies }, tariff }: Pricing): number {
  const times = replies.map((index) => messages[index]?.timestamp ?? Number.NaN);
  const expiries = times.filter((time, at) => time - (times[at - 1] ?? time) >= tariff.ttlMs).length;
  return replies.length / (expiries + 1);
}

/** The due items that it pays to evict from a warm cache now: all of them, those near the end, or none. */
export function worthSweeping(due: Candidate[], pricing: Pricing): Candidate[] {
  const { history, view, tariff } = pricing;
  const cached = view.offsets[history.replies.at(-1) ?? 0] ?? 0;
  const calls = horizon(pricing) * SURE_SHARE;
  const untilNextChance = pricing.cadence === "turn" ? history.replies.length / Math.max(1, history.turns) : 1;
  let best = { gain: 0, from: due.length };
  let [from, saves, waited] = [due.length, 0, 0];
  for (const point of cachePoints(pricing)) {
    for (; from > 0 && (due[from - 1]?.item.message ?? 0) >= point; from -= 1) {
      const candidate = due[from - 1] as Candidate;
      saves += candidate.saves;
      waited += candidate.saves * ((candidate.due?.forCalls ?? 0) + untilNextChance);
    }
    if (point > pricing.alsoEdits) continue;
    const rewritten = Math.max(0, cached - (view.offsets[point] ?? 0) - saves);
    const cost = rewritten * (tariff.cacheWrite - tariff.cacheRead);
    // Once waiting has cost as much as the rewrite, the rest of the session may repay it.
    const ripe = (point === 0 || tariff.anyPrefix) && waited * SURE_SHARE * tariff.cacheRead >= cost;
    const repaidBy = ripe ? calls : point > 0 ? Math.min(calls, TAIL_HORIZON_CALLS) : 0;
    const gain = saves * repaidBy * tariff.cacheRead - cost;
    if (gain > best.gain) best = { gain, from };
  }
  return due.slice(best.from);
}
