import { type Arm, type ExperimentOptions, runExperiment } from "@contextclaw/ab";
import type { Prices } from "@contextclaw/core";
import { type Command, InvalidArgumentError } from "commander";
import { EXIT } from "../failure.ts";
import { experimentView } from "../print/experiment-view.ts";
import { money, oneLine } from "../print/format.ts";
import { print, printJson } from "../print/output.ts";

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

const bounded = (allowed: string, accepts: (value: number) => boolean) => (text: string) => {
  if (/^\d*\.?\d+$/.test(text) && accepts(Number(text))) return Number(text);
  throw new InvalidArgumentError(`It must be ${allowed}.`);
};
const dollars = bounded("a number of dollars above 0", (value) => value > 0);
const rounds = bounded(
  "a whole number from 1 to 1000",
  (value) => Number.isInteger(value) && value > 0 && value <= 1e3,
);
const seconds = bounded("a number of seconds, at most 86400", (value) => value > 0 && value <= 86_400);

function parsePrices(text: string): Prices {
  const parts = text.split(",");
  const price = bounded("four numbers, such as 3,0.3,3.75,15", () => parts.length === 4);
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
