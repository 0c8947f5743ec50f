import { ARMS, type Arm, type ExperimentOptions, type Outcome, runExperiment, type Tally } from "@contextclaw/ab";
import type { Prices } from "@contextclaw/core";
import type { Command } from "commander";
import { EXIT } from "../failure.ts";
import { numberThat } from "../options.ts";
import { count, money, oneLine, plural, section, table } from "../print/format.ts";
import { print, printJson } from "../print/output.ts";

const passes = (tally: Tally): string => `${tally.passes}/${tally.trials}`;
const times = (ratio: number | undefined): string => ratio?.toFixed(2) ?? "–";

function ratioLine({ ratio }: Outcome): string | undefined {
  if (!ratio) return undefined;
  const interval = ratio.interval && `95% interval ${ratio.interval.map(times).join(" to ")}, across ${ratio.across}`;
  return `Mean per-task cost ratio, candidate over baseline: ${times(ratio.mean)} (${interval ?? "too few trials for an interval"})`;
}

function notes({ spent, baseline, candidate, unmeteredCalls, stopped }: Outcome): (string | false)[] {
  const unpaired = spent - baseline.spend - candidate.spend;
  return [
    candidate.trials > 0 &&
      baseline.changed + candidate.changed === 0 &&
      "Neither variant changed a request's history: the tasks are too short, or the agent lacks the recall tool (see a trial's proxy.log).",
    `Spent in all: ${money(spent)}${unpaired > 1e-9 ? `, of which ${money(unpaired)} outside finished pairs` : ""}.`,
    unmeteredCalls > 0 &&
      `${plural(unmeteredCalls, "reply", "replies")} broke off with no usage, and may be billed too.`,
    stopped === "interrupt" && "Interrupted. Run the same command to go on.",
    stopped === "spending cap" && "Stopped at the spending cap. Raise --max-spend to go on.",
  ];
}

export function experimentView(outcome: Outcome, labels: Record<Arm, string>): string {
  const variants = ARMS.map((arm) => {
    const { calls, recalls, spend, costPerSuccess } = outcome[arm];
    const name = `${arm} (${oneLine(labels[arm], 30)})`;
    return [name, passes(outcome[arm]), count(calls), count(recalls), money(spend), money(costPerSuccess)];
  });
  const tasks = outcome.tasks.map((task) => [
    oneLine(task.name, 30),
    ...ARMS.flatMap((arm) => [passes(task[arm]), money(task[arm].spend)]),
    times(task.ratio),
  ]);
  const totals = table(variants, { head: ["", "passes", "calls", "recalls", "spend", "per success"] });
  const byTask = table(tasks, { head: ["", "baseline", "spend", "candidate", "spend", "ratio"] });
  return [
    section("Variants", totals, "recorded usage, failed trials included"),
    tasks.length > 0 && section("Tasks", byTask),
    [ratioLine(outcome), `Verdict: ${outcome.verdict} (${outcome.reason}).`, ...notes(outcome)]
      .filter(Boolean)
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

interface Flags extends Record<Arm, string> {
  agent: string;
  upstream: string;
  maxSpend: number;
  trials: number;
  timeout: number;
  out: string;
  prices?: Prices;
  json?: boolean;
}

const HELP = `
The tasks file is a JSON list of { "name", "prompt", "folder", "check" }. A variant is "off", a preset, or a JSON file
of settings. The agent runs in a fresh copy of the folder, with the prompt on stdin and in CONTEXTCLAW_PROMPT, and with
ANTHROPIC_BASE_URL and OPENAI_BASE_URL set to the proxy. Run the same command again to resume.

Exit codes: 0 all trials ran, whatever the verdict; 1 stopped early; 2 wrong usage.`;

const DECIMAL = /^\d*\.?\d+$/;
const dollars = numberThat("a number of dollars above 0", DECIMAL, (value) => value > 0);
const rounds = numberThat(
  "a whole number from 1 to 1000",
  DECIMAL,
  (value) => Number.isInteger(value) && value > 0 && value <= 1000,
);
const seconds = numberThat("a number of seconds, at most 86400", DECIMAL, (value) => value > 0 && value <= 86_400);

function parsePrices(text: string): Prices {
  const parts = text.split(",");
  const price = numberThat("four numbers, such as 3,0.3,3.75,15", DECIMAL, () => parts.length === 4);
  const [input = 0, cacheRead = 0, cacheWrite = 0, output = 0] = parts.map((part) => price(part.trim()));
  return { input, cacheRead, cacheWrite, output };
}

async function run(tasksFile: string, { trials, timeout, out, json, ...flags }: Flags): Promise<void> {
  const interrupt = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => interrupt.abort());
  const onTrial: ExperimentOptions["onTrial"] = ({ task, arm, passed, timedOut }, { done, planned, spent }) => {
    const outcome = `${passed ? "passed" : "failed"}${timedOut ? " (out of time)" : ""}`;
    process.stderr.write(`${done}/${planned} ${oneLine(task)}, ${arm}: ${outcome}; ${money(spent)} so far\n`);
  };
  const plan = { tasksFile, rounds: trials, timeoutMs: timeout * 1000, outDir: out };
  const outcome = await runExperiment({ ...flags, ...plan, signal: interrupt.signal, onTrial });
  if (json) printJson(outcome);
  else print(experimentView(outcome, flags));
  if (outcome.stopped) process.exitCode = EXIT.failed;
}

export function define(command: Command): void {
  command
    .argument("<tasks>", "the tasks file")
    .requiredOption("--agent <command>", "a shell command that runs the agent on one task")
    .requiredOption("--upstream <url>", "the provider, such as https://api.anthropic.com")
    .requiredOption("--max-spend <dollars>", "stop once this much is spent, earlier runs included", dollars)
    .option("--baseline <variant>", "what to compare against", "off")
    .option("--candidate <variant>", "what to try", "balanced")
    .option("--trials <number>", "trials of each variant on each task", rounds, 3)
    .option("--timeout <seconds>", "for the agent, and again for the check", seconds, 900)
    .option("--out <folder>", "where the results and logs go", "contextclaw-ab")
    .option("--prices <list>", "dollars per million tokens: input,cacheRead,cacheWrite,output", parsePrices)
    .option("--json", "print the report as JSON")
    .addHelpText("after", HELP)
    .action(run);
}
