import type { Lifetime, Outcome, ReplayComparison } from "@contextclaw/insight";
import { count, money, oneLine, plural, section, table, tokens } from "./format.ts";
import { colour } from "./output.ts";

const CACHES: Record<Lifetime, string> = { "cache-5m": "With a 5-minute cache", "cache-1h": "With a 1-hour cache" };

const BASELINES: Record<string, string> = {
  none: "No engine",
  "long-cache": "No engine, long cache",
  "drop-for-digest": "Drop old steps for a digest",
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
    const counts = [
      tokens(outcome.tokens),
      count(outcome.rewrites),
      count(outcome.recalls),
      count(outcome.compactions),
    ];
    return [nameOf(outcome), ...priced(money(outcome.cost)), tint(outcome.bill.toFixed(2)), ...counts];
  });
  return section(
    CACHES[cache],
    table(rows, { head: ["", ...priced("cost"), "bill", "tokens sent", "rewrites", "recalls", "compactions"] }),
  );
}

function pricing({ unit, unpricedModels }: ReplayComparison): string {
  if (unit === "usd") return "in dollars";
  const unpriced = unpricedModels.length > 0 ? ` (no price is known for: ${oneLine(unpricedModels.join(", "))})` : "";
  return `at standard price ratios${unpriced}`;
}

export const contendersView = (comparison: ReplayComparison): string[] => [
  `Baselines and presets on ${plural(comparison.calls, "call")} in ${plural(comparison.sessions, "session")}, ${pricing(comparison)}.`,
  ...(Object.keys(CACHES) as Lifetime[]).map((cache) => outcomeTable(comparison, cache)),
  colour.dim(
    "bill: cost over the cost with no engine. OpenClaw runs the engine once per turn; the proxy and the adapters\n" +
      "run it before every call. A model with a long cache gets the shortest lifetime that covers the one named.",
  ),
];
