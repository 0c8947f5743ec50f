import { parseSettings } from "@contextclaw/core";
import {
  compareContenders,
  exactCounter,
  type Fidelity,
  type Lifetime,
  nothingFound,
  type Outcome,
  type ReplayComparison,
  readJsonFile,
  readTranscripts,
  type Session,
} from "@contextclaw/insight";
import type { Command } from "commander";
import { count, money, oneLine, percent, plural, section, table, tokens } from "../print/format.ts";
import { colour, print, printJson, warn } from "../print/output.ts";
import { progress } from "../print/progress.ts";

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
    "bill: cost over the cost with no engine, with rewrites, recalls and the host's compactions. A recorded\n" +
      "compaction happens only to a view that has grown nearly as large. OpenClaw runs the engine once per turn;\n" +
      "the proxy and the adapters run it before every call, and choose the cache's lifetime.\n" +
      "A model whose cache has other lifetimes gets the shortest that covers the one named, at its price.\n" +
      "The replies are the recorded ones, so no effect on a live model's answers shows here.",
  ),
];

const HELP = `
Runs the production engine over each transcript, call by call, and prices the requests that it would have sent,
with cache rewrites, recalls and compactions. It is a simulation: the recorded replies stay as they are. Nothing is written.

Examples:
  contextclaw replay ~/.claude/projects/my-project/SESSION.jsonl
  contextclaw replay ~/.openclaw --json

Exit codes: 0 done, 1 nothing to replay, 2 bad usage or input.`;

async function run(paths: string[], options: { json?: boolean; relative?: boolean; config?: string }): Promise<void> {
  const { models } = parseSettings(options.config === undefined ? {} : readJsonFile(options.config));
  const sessions: Session[] = [];
  for await (const session of readTranscripts(paths, { onWarning: warn })) sessions.push(session);
  if (sessions.length === 0) throw new Error(nothingFound(paths));

  const bar = progress("Replaying");
  const countTokens = await exactCounter();
  const comparison = await compareContenders(sessions, {
    countTokens,
    relative: options.relative,
    models,
    onProgress: bar.update,
  }).finally(bar.stop);
  if (comparison.calls === 0) throw new Error("There is nothing to replay: these transcripts hold no model call.");
  if (options.json) printJson({ simulation: true, ...comparison });
  else print(...replayView(comparison));
}

export function define(command: Command): void {
  command
    .argument("<file...>", "transcripts, folders of them, or - for stdin")
    .option("--relative", "price every model alike, with the ratios of the benchmarks, and show no dollars")
    .option("--config <file>", "settings as JSON, of which `models` gives your own prices and cache rules")
    .option("--json", "print the figures as JSON")
    .addHelpText("after", HELP)
    .action(run);
}
