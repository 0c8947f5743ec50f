import { HOUR, priceOf, promptTokensOf, type Tariff, withLifetime } from "@contextclaw/core";
import type { RecordedUsage } from "@contextclaw/wire";
import { replay } from "./replay.ts";
import type { PreparedStretch } from "./stretch.ts";

export interface Figures {
  /** Prompt tokens. */
  tokens: number;
  cost: number;
}

/** The simulation without an engine, beside the usage that the transcript recorded, at the same prices. */
export interface Fidelity {
  calls: number;
  simulated: Figures;
  recorded: Figures;
}

const total = <T>(values: readonly T[], of: (value: T) => number): number =>
  values.reduce((sum, value) => sum + of(value), 0);

/** Undefined unless every call of the stretch has recorded usage. */
export async function fidelityOf(stretch: PreparedStretch, listed: Tariff): Promise<Fidelity | undefined> {
  const billed = stretch.messages.filter((message) => stretch.calls.get(message)?.billed);
  const usages = billed.flatMap((message): RecordedUsage[] => (message.usage ? [message.usage] : []));
  if (usages.length === 0 || usages.length < billed.length) return undefined;

  const hourly = withLifetime(listed, HOUR);
  const usedAnHour = total(usages, (usage) => 2 * (usage.cacheWrite1h ?? 0) - usage.cacheWrite) > 0;
  const { tokens, cost } = await replay([stretch], {
    contender: { baseline: "none" },
    tariff: usedAnHour ? hourly : listed,
  });
  const recordedCost = (usage: RecordedUsage) => priceOf(usage, usage.cacheWrite1h ? hourly : listed);
  return {
    calls: usages.length,
    simulated: { tokens, cost },
    recorded: { tokens: total(usages, promptTokensOf), cost: total(usages, recordedCost) },
  };
}

export function sumFidelity(parts: readonly Fidelity[]): Fidelity {
  const side = (name: "simulated" | "recorded"): Figures => ({
    tokens: total(parts, (part) => part[name].tokens),
    cost: total(parts, (part) => part[name].cost),
  });
  return { calls: total(parts, (part) => part.calls), simulated: side("simulated"), recorded: side("recorded") };
}
