import { PRESETS } from "@contextclaw/core";
import { sideCostOf } from "../replay/calibrate.ts";
import type { Recording } from "../replay/recording.ts";

export const WHAT_IFS = ["none", ...PRESETS, "long-cache"] as const;

/** No engine, the engine with a preset, or no engine and the long cache. */
export type WhatIf = (typeof WHAT_IFS)[number];

/** What each of the recording's calls would have cost. Undefined where the model has no long cache. */
export async function costsIf(recording: Recording, whatIf: WhatIf): Promise<number[] | undefined> {
  if (whatIf === "none" && recording.ledger.engine && recording.hadEngine && recording.inDollars) {
    // The ledger knows what the engine really removed. Its net savings come from these figures.
    return recording.calls.map((call) => {
      const own = { ...call, sideCalls: call.sideCalls?.filter(({ keepAlive }) => !keepAlive) };
      return (call.withoutEngine?.cost ?? 0) + sideCostOf(own);
    });
  }
  if (whatIf === "long-cache" && !recording.tariff.longCache) return undefined;
  if (whatIf === "long-cache" && recording.hadLongCache) return costsIf(recording, "none");
  const change =
    whatIf === "none" || whatIf === "long-cache"
      ? { undoEngine: true, longCache: whatIf === "long-cache" || undefined }
      : recording.withEngine(whatIf);
  return (await recording.play(change)).costs;
}
