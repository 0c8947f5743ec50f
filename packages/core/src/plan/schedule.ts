import type { SweepReason } from "../journal.ts";
import type { Report } from "../report.ts";
import type { Candidate } from "../retain/candidates.ts";
import { plural } from "../text.ts";
import type { Calibration } from "./calibrate.ts";
import { type Pricing, worthSweeping } from "./price-sweep.ts";

export interface Situation extends Pricing, Calibration {
  candidates: Candidate[];
  /** Why the next request is written to the cache anew in any case. */
  cacheLost: "cache-expired" | "prefix-changed" | undefined;
  tokenBudget: number | undefined;
  adaptive: boolean;
  /** This is the request that was last assembled, coming back with no less room. */
  isEcho: boolean;
}

export interface Plan {
  reason: SweepReason;
  candidates: Candidate[];
  /** After those, `reserve` goes in order until the view is down to `tokens`, in raw estimates. */
  squeeze?: { reserve: Candidate[]; tokens: number };
}

export type Waiting = NonNullable<Report["waiting"]>;

const NEAR = 0.9;
/** A sweep for room must make enough of it, or the next call would break the cache again. */
const ROOM = 0.25;
const MIN_RELIEF = 0.1;

const totalSaves = (candidates: Candidate[]): number => candidates.reduce((sum, { saves }) => sum + saves, 0);

function forBudget({ view, scale, tokenBudget, candidates }: Situation, due: Candidate[]): Plan | undefined {
  const limit = (tokenBudget ?? Infinity) / scale;
  if (view.tokens > limit && candidates.length > 0) {
    // Digests are cheap and spare recalls, so whole items go first.
    const reserve = candidates.filter((each) => !each.due).sort((a, b) => Number(!!a.current) - Number(!!b.current));
    return { reason: "budget", candidates: due, squeeze: { reserve, tokens: limit * (1 - ROOM) } };
  }
  return view.tokens > limit * NEAR && totalSaves(due) >= limit * MIN_RELIEF
    ? { reason: "budget", candidates: due }
    : undefined;
}

function avoidsPriceStep({ tariff, view, scale, overhead }: Situation, due: Candidate[]): boolean {
  const step = tariff.longContext?.tokens ?? Infinity;
  const tokens = overhead + view.tokens * scale;
  return tokens > step * NEAR && tokens - totalSaves(due) * scale < step * (NEAR - MIN_RELIEF);
}

/** Age has made items due; this picks the moment. */
export function schedule(situation: Situation): Plan | Waiting {
  const due = situation.candidates.filter((candidate) => candidate.due);
  const { tariff, cacheLost } = situation;
  const isSettled = situation.isEcho && !(cacheLost && tariff.ttlMs > 0);
  const urgent = isSettled ? undefined : forBudget(situation, due);
  if (urgent) return urgent;
  if (due.length === 0 || isSettled) return { reason: "nothing-due", detail: "Nothing is due yet." };
  if (!situation.adaptive || tariff.ttlMs === 0 || tariff.cacheRead >= tariff.cacheWrite)
    return { reason: "due", candidates: due };
  if (cacheLost) return { reason: cacheLost, candidates: due };
  if (avoidsPriceStep(situation, due)) return { reason: "price-step", candidates: due };
  const candidates = worthSweeping(due, situation);
  if (candidates.length > 0) return { reason: "pays", candidates };
  const detail = `Evicting ${plural(due.length, "due item")} would not yet repay rewriting the cache. They go when it does, or when the cache expires.`;
  return { reason: "does-not-pay", detail };
}
