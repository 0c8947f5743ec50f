import { PRESETS } from "@contextclaw/core";
import { sideCostOf } from "../replay/calibrate.ts";
import type { Recording } from "../replay/recording.ts";

export const WHAT_IFS = ["none", ...PRESETS, "long-cache"] as const;

/** No engine, the engine with a preset, or no engine and the long cache. */
export type WhatIf = (typeof WHAT_IFS)[number];

/** What each of the recording's calls would have cost. */
export async function costsIf(recording: Recording, whatIf: WhatIf): Promise<number[]> {
  if (whatIf === "none" && recording.ledger.engine && recording.hadEngine && recording.inDollars) {
    // The ledger knows what the engine really removed. Its net savings come from these figures.
    return recording.calls.map((call) => {
      const own = { ...call, sideCalls: call.sideCalls?.filter(({ keepAlive }) => !keepAlive) };
      return (call.withoutEngine?.cost ?? 0) + sideCostOf(own);
    });
  }
  if (whatIf === "long-cache" && (recording.clientHadLongCache || !recording.tariff.longCache))
    return costsIf(recording, "none");
  const change =
    whatIf === "none" || whatIf === "long-cache"
      ? { undoEngine: true, longCache: whatIf === "long-cache" || undefined }
      : recording.withEngine(whatIf);
  return (await recording.play(change)).costs;
}

interface WhatIfLine {
  name: WhatIf;
  /** For each call of the recordings, in their order. */
  costs: number[];
}

/** A session whose model has no long cache counts on that line as it does with no engine. */
export async function whatIfLines(recordings: readonly Recording[], onSession: () => void): Promise<WhatIfLine[]> {
  const lines: WhatIfLine[] = [];
  for (const name of WHAT_IFS) {
    if (name === "long-cache" && !recordings.some(({ tariff }) => tariff.longCache)) continue;
    const costs: number[][] = [];
    for (const recording of recordings) {
      costs.push(await costsIf(recording, name));
      onSession();
    }
    lines.push({ name, costs: costs.flat() });
  }
  return lines;
}

const MOST_POINTS = 200;

/** The cost so far, at evenly spaced calls in order of time, from 0 to the total. */
export function runningCost(recordings: readonly Recording[], costs: readonly number[]): number[] {
  const inOrder = recordings
    .flatMap(({ calls }) => calls)
    .map(({ at = 0 }, index) => ({ at, cost: costs[index] ?? 0 }))
    .sort((a, b) => a.at - b.at);
  const sums = [0];
  for (const { cost } of inOrder) sums.push((sums.at(-1) ?? 0) + cost);
  const steps = Math.min(MOST_POINTS, inOrder.length);
  return Array.from({ length: steps + 1 }, (_, step) => sums[Math.round((step * inOrder.length) / steps)] ?? 0);
}
