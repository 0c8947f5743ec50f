/** Age makes an item due. This picks the moment at which due items leave, by what a sweep costs and saves. */
import type { History } from "../history/history.ts";
import type { View } from "../history/view.ts";
import type { SweepReason } from "../journal.ts";
import { hasExpired, lookbackLimit, rewriteCost } from "../models/cache.ts";
import type { Tariff } from "../models/profile.ts";
import type { Report } from "../report.ts";
import type { Candidate } from "../retain/candidates.ts";
import { plural } from "../text.ts";
import type { Calibration } from "./calibrate.ts";

/** What leaves as one or not at all: a fold, or the provider's clearing. */
export interface Bulk {
  /** The first message that changes. */
  message: number;
  /** Expected tokens, and the same weighted by how many calls each part has been due for. */
  saves: number;
  waited: number;
}

export interface ScheduleInput extends Calibration {
  history: History;
  view: View;
  /** Without those that `bulk` takes. */
  candidates: Candidate[];
  bulk?: Bulk;
  /** How many messages the request had that the fold in view was made for. Earlier ones left nothing in the cache. */
  foldedAt?: number;
  tariff: Tariff;
  cadence: "step" | "turn";
  tokenBudget: number | undefined;
  adaptive: boolean;
  /** Why this request is written to the cache anew in any case. */
  cacheLost: "cache-expired" | "prefix-changed" | undefined;
  /** The request that was last assembled has come again, with no less room. It must get the same answer. */
  isRepeat: boolean;
  /** The caller wants room, whatever it costs. */
  isAskedFor: boolean;
}

export interface Sweep {
  reason: SweepReason;
  candidates: Candidate[];
  /** Whether the input's `bulk` goes too. */
  bulk: boolean;
  /** Over the token budget: `reserve` goes too, in order, until the view is down to `tokens` by our estimate. */
  squeeze?: { reserve: Candidate[]; tokens: number };
}

export type Waiting = NonNullable<Report["waiting"]>;

/** Shares of a limit. A sweep for room must make enough of it, or the next call would break the cache again. */
const NEAR = 0.9;
const ROOM = 0.25;
const MIN_RELIEF = 0.1;
/** A sweep of the newest messages must repay itself this soon, since the next full sweep would take them for free. */
const TAIL_HORIZON_CALLS = 5;
/** Only this much of a saving is counted on: what leaves may be fetched back, and the session may end. */
const SURE_SHARE = 0.5;

export function schedule(input: ScheduleInput): Sweep | Waiting {
  const due = input.candidates.filter((candidate) => candidate.due);
  const { tariff, cacheLost } = input;
  const all = { candidates: due, bulk: input.bulk !== undefined };
  const mustStay = input.isRepeat && !input.isAskedFor && !(cacheLost && tariff.ttlMs > 0);
  const urgent = mustStay ? undefined : forBudget(input, due);
  if (urgent) return urgent;
  if ((due.length === 0 && !all.bulk) || mustStay) return { reason: "nothing-due", detail: "Nothing is due yet." };
  if (input.isAskedFor) return { reason: "budget", ...all };
  if (!input.adaptive || tariff.ttlMs === 0 || tariff.cacheRead >= tariff.cacheWrite) return { reason: "due", ...all };
  if (cacheLost) return { reason: cacheLost, ...all };
  if (avoidsPriceStep(input, due)) return { reason: "price-step", ...all };
  const worthIt = worthSweeping(due, input);
  if (worthIt.candidates.length > 0 || worthIt.bulk) return { reason: "pays", ...worthIt };
  const what = [due.length > 0 && plural(due.length, "due item"), all.bulk && "old steps"]
    .filter(Boolean)
    .join(" and ");
  const detail = `Evicting ${what} would not yet repay rewriting the cache. They go when it does, or when the cache expires.`;
  return { reason: "does-not-pay", detail };
}

export const totalSaves = (candidates: Candidate[], bulk?: Bulk): number =>
  candidates.reduce((sum, { saves }) => sum + saves, bulk?.saves ?? 0);

function forBudget({ view, scale, tokenBudget, candidates, bulk }: ScheduleInput, due: Candidate[]): Sweep | undefined {
  const limit = (tokenBudget ?? Infinity) / scale;
  if (view.tokens > limit && (candidates.length > 0 || bulk)) {
    // Digests are cheap and spare recalls, so whole items go first.
    const reserve = candidates.filter((each) => !each.due).sort((a, b) => Number(!!a.current) - Number(!!b.current));
    return {
      reason: "budget",
      candidates: due,
      bulk: bulk !== undefined,
      squeeze: { reserve, tokens: limit * (1 - ROOM) },
    };
  }
  return view.tokens > limit * NEAR && totalSaves(due, bulk) >= limit * MIN_RELIEF
    ? { reason: "budget", candidates: due, bulk: bulk !== undefined }
    : undefined;
}

function avoidsPriceStep({ tariff, view, scale, overhead, bulk }: ScheduleInput, due: Candidate[]): boolean {
  const step = tariff.longContext?.tokens ?? Infinity;
  const tokens = overhead + view.tokens * scale;
  return tokens > step * NEAR && tokens - totalSaves(due, bulk) * scale < step * (NEAR - MIN_RELIEF);
}

/** The lengths, in messages, at which the cache can still be hit after an edit behind them. Longest first. */
function cachePoints({ history: { messages, replies }, view, tariff, foldedAt = 0 }: ScheduleInput): number[] {
  const limit = Math.max(1, tariff.anyPrefix ? 0 : foldedAt, lookbackLimit(messages, tariff));
  // An earlier sweep made useless what had been cached between its edit and the request that it was made for.
  const stale = [...view.changes].flatMap(([item, change]) => {
    if (change === "dropped" || tariff.anyPrefix) return [];
    const to = replies[item.calls + (change.stepAge ?? change.age ?? 0)] ?? Infinity;
    return to > limit ? { from: item.message, to } : [];
  });
  const points: number[] = [];
  for (let index = messages.length - 1; index >= limit; index -= 1) {
    const isRequestEnd = messages[index]?.role === "assistant";
    if (isRequestEnd && !stale.some(({ from, to }) => index > from && index < to)) points.push(index);
  }
  return [...points, 0];
}

/** The model calls that are expected to read a sweep's result before the session ends or the cache expires anyway. */
function horizon({ history: { messages, replies, missing }, tariff }: ScheduleInput): number {
  const times = replies.map((index) => messages[index]?.timestamp ?? Number.NaN);
  const expiries = times.filter((time, at) => hasExpired(tariff, time - (times[at - 1] ?? time))).length;
  return (replies.length + (expiries === 0 ? (missing?.replies ?? 0) : 0)) / (expiries + 1);
}

/** The due items that it pays to evict from a warm cache now: all of them, those near the end, or none. */
function worthSweeping(due: Candidate[], input: ScheduleInput): Pick<Sweep, "candidates" | "bulk"> {
  const { history, view, tariff, bulk } = input;
  // Omitted thinking is rewritten too, but SURE_SHARE's margin covers it. Counting it as well delays sweeps that pay.
  const offsets = view.visibleOffsets;
  const cached = offsets[history.replies.at(-1) ?? 0] ?? 0;
  const calls = horizon(input) * SURE_SHARE;
  const untilNextChance = input.cadence === "turn" ? history.replies.length / Math.max(1, history.turns) : 1;
  let best = { gain: 0, from: due.length, bulk: false };
  let [from, saves, waited, withBulk] = [due.length, 0, 0, false];
  for (const point of cachePoints(input)) {
    for (; from > 0 && (due[from - 1]?.item.message ?? 0) >= point; from -= 1) {
      const candidate = due[from - 1] as Candidate;
      saves += candidate.saves;
      waited += candidate.saves * ((candidate.due?.forCalls ?? 0) + untilNextChance);
    }
    if (bulk && !withBulk && bulk.message >= point) {
      withBulk = true;
      saves += bulk.saves;
      waited += bulk.waited + bulk.saves * untilNextChance;
    }
    const rewritten = Math.max(0, cached - (offsets[point] ?? 0) - saves);
    const cost = rewriteCost(tariff, rewritten);
    // The whole cache is rewritten only once keeping the due items has cost as much as that. This bounds the loss if the
    // session ends right afterwards.
    const ripe = (point === 0 || tariff.anyPrefix) && waited * SURE_SHARE * tariff.cacheRead >= cost;
    const repaidBy = ripe ? calls : point > 0 ? Math.min(calls, TAIL_HORIZON_CALLS) : 0;
    const gain = saves * repaidBy * tariff.cacheRead - cost;
    if (gain > best.gain) best = { gain, from, bulk: withBulk };
  }
  return { candidates: due.slice(best.from), bulk: best.bulk };
}
