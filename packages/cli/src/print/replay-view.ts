import type { Fidelity, Lifetime, Outcome, ReplayComparison } from "@contextclaw/insight";
import { count, money, oneLine, percent, plural, tokens } from "./format.ts";
import { colour } from "./output.ts";
import { section, table } from "./table.ts";

const CACHES: Record<Lifetime, string> = { "cache-5m": "With a 5-minute cache", "cache-1h": "With a 1-hour cache" };

const BASELINES: Record<string, string> = {
  none: "No engine",
  "keep-last-10": "Keep the last 10 results",
  "openclaw-pruning": "OpenClaw's pruning",
  "server-clearing": "Server-side clearing",
};

const nameOf = ({ engine, cadence }: Outcome): string =>
  BASELINES[engine] ?? `${engine}, ${cadence === "step" ? "before every call" : "once per turn"}`;

function outcomeTable({ outcomes, unit }: ReplayComparison, cache: Lifetime): string {
  const priced = (cell: string) => (unit === "usd" ? [cell] : []);
  const own = outcomes.filter((outcome) => outcome.cache === cache);
  const lowest = Math.min(...own.map((outcome) => outcome.bill));
  const rows = own.map((outcome) => {
    const tint = outcome.bill > 1 ? colour.red : outcome.bill === lowest ? colour.green : String;
    const counts = [tokens(outcome.tokens), count(outcome.rewrites), count(outcome.recalls)];
    return [nameOf(outcome), ...priced(money(outcome.cost)), tint(outcome.bill.toFixed(2)), ...counts];
  });
  return section(
    CACHES[cache],
    table(rows, { head: ["", ...priced("cost"), "bill", "tokens sent", "rewrites", "recalls"] }),
  );
}

function fidelityTable({ simulated, recorded, calls }: Fidelity, unit: ReplayComparison["unit"]): string {
  const cost = (value: number) => (unit === "usd" ? money(value) : tokens(value));
  const rows = [
    ["Tokens sent", tokens(simulated.tokens), tokens(recorded.tokens), percent(simulated.tokens / recorded.tokens)],
    [
      unit === "usd" ? "Cost" : "Cost, in input tokens",
      cost(simulated.cost),
      cost(recorded.cost),
      percent(simulated.cost / recorded.cost),
    ],
  ];
  const body = table(rows, { head: ["", "simulated", "recorded", "ratio"] });
  return section(
    "No engine, beside the recorded usage",
    body,
    `${plural(calls, "call")}, the same prices on both sides`,
  );
}

function pricing({ unit, unpricedModels }: ReplayComparison): string {
  if (unit === "usd") return "at list prices";
  const unpriced = unpricedModels.length > 0 ? ` (no price is known for: ${oneLine(unpricedModels.join(", "))})` : "";
  return `at standard price ratios${unpriced}`;
}

export const replayView = (comparison: ReplayComparison): string[] => [
  `A simulation of ${plural(comparison.calls, "call")} in ${plural(comparison.sessions, "session")}, ${pricing(comparison)}.`,
  ...(Object.keys(CACHES) as Lifetime[]).map((cache) => outcomeTable(comparison, cache)),
  comparison.fidelity
    ? fidelityTable(comparison.fidelity, comparison.unit)
    : "No usage is recorded, so the simulation cannot be checked against it.",
  colour.dim(
    "bill: cost over the cost with no engine, rewrites and recalls included. OpenClaw runs the engine once per turn.\n" +
      "A model whose cache has other lifetimes gets the shortest that covers the one named, at its price.\n" +
      "The replies are the recorded ones, so no effect on a live model's answers shows here.",
  ),
];
