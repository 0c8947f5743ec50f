import { costAt } from "./calibrate.ts";
import type { Recording } from "./recording.ts";

interface Figures {
  /** Prompt tokens. */
  tokens: number;
  cost: number;
}

/** The replay with nothing changed, beside what the transcripts recorded. */
export interface Fidelity {
  calls: number;
  simulated: Figures;
  recorded: Figures;
}

/** Over the sessions in which every call has recorded usage. Undefined if there is none. */
export async function fidelityOf(recordings: readonly Recording[]): Promise<Fidelity | undefined> {
  const sum: Fidelity = { calls: 0, simulated: { tokens: 0, cost: 0 }, recorded: { tokens: 0, cost: 0 } };
  for (const recording of recordings) {
    if (!recording.calls.every(({ recorded }) => recorded)) continue;
    const { calls, tokens, cost } = await recording.play();
    sum.calls += calls;
    sum.simulated.tokens += tokens;
    sum.simulated.cost += cost;
    if (recording.inDollars) sum.recorded.cost += recording.recordedCost;
    for (const call of recording.calls) {
      sum.recorded.tokens += call.promptTokens;
      // Where the replay is not in dollars, the recorded usage gets its price ratios.
      if (!recording.inDollars) sum.recorded.cost += costAt(call.tokens, recording.tariff);
    }
  }
  return sum.calls > 0 ? sum : undefined;
}
