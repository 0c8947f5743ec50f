import { randomBytes } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  blocksOf,
  ContextClawError,
  findProfile,
  isRecallTool,
  isToolCall,
  messageOf,
  PRICES,
  type Prices,
} from "@contextclaw/core";
import { priceUsage, totalOf } from "@contextclaw/insight";
import { digest, parseUpstream, type Reply } from "@contextclaw/proxy";
import type { RecordedUsage } from "@contextclaw/wire";
import { readTasks, readVariant, type Task } from "./read-inputs.ts";
import { ARMS, type Arm, Results, spendOf, type TrialLine } from "./results.ts";
import { runTrial, type Trial } from "./run-trial.ts";
import { type Summary, summarise } from "./summarise.ts";

/**
 * Dollars, or undefined for a reply that broke off before its usage. Throws if the cost cannot be known. `given` is in
 * dollars per million tokens.
 */
function priceReply({ usage, model, timestamp, stopReason }: Reply, given?: Prices): number | undefined {
  if (!usage && stopReason === "aborted") return undefined;
  if (!usage) throw new Error("a reply had no usage (a Chat Completions stream needs stream_options.include_usage)");
  const priceOf = (used: RecordedUsage & { model?: string }): number => {
    const name = used.model ?? model;
    if (given) return PRICES.reduce((sum, price) => sum + used[price] * given[price], 0) / 1e6;
    const price = priceUsage(used, findProfile({ model: name, at: timestamp }));
    if (!price) throw new Error(`no price is known for the model "${name}" (give --prices)`);
    return totalOf(price.cost);
  };
  return [usage, ...(usage.sideCalls ?? [])].reduce((sum, used) => sum + priceOf(used), 0);
}

export interface ExperimentOptions extends Record<Arm, string> {
  tasksFile: string;
  agent: string;
  upstream: string;
  /** Trials of each variant on each task. */
  rounds: number;
  /** Dollars, over all runs of this experiment. */
  maxSpend: number;
  timeoutMs: number;
  outDir: string;
  prices?: Prices;
  signal?: AbortSignal;
  onTrial?(trial: TrialLine, progress: { done: number; planned: number; spent: number }): void;
}

export interface Outcome extends Summary {
  /** Why not all trials ran. */
  stopped?: "spending cap" | "interrupt";
}

interface Slot {
  task: Task;
  round: number;
  arm: Arm;
}

/** Who goes first alternates, since the second may find the first one's prompt in the provider's cache. */
function schedule(tasks: Task[], rounds: number): Slot[] {
  return Array.from({ length: rounds }, (_, index) => index + 1).flatMap((round) =>
    tasks.flatMap((task, at) =>
      ((round + at) % 2 === 1 ? ARMS : ARMS.toReversed()).map((arm) => ({ task, round, arm })),
    ),
  );
}

function checkOptions({ agent, outDir }: ExperimentOptions, tasks: Task[]): void {
  if (!agent.trim()) throw new ContextClawError("INVALID_INPUT", "--agent is empty. Give a shell command.");
  const clash = existsSync(outDir) && tasks.find(({ folder }) => realpathSync(folder) === realpathSync(outDir));
  if (clash) throw new ContextClawError("INVALID_INPUT", `--out is the folder of ${clash.name}. Give another.`);
}

/** Books each reply, and stops the experiment at the cap or as soon as money could go uncounted. */
function createMeter(options: ExperimentOptions, results: Results) {
  const stop = new AbortController();
  const giveUp = (why: string) => stop.abort(new Error(`Stopped, since the spending cap could not be kept: ${why}.`));
  const checkCap = () => spendOf(results.calls) >= options.maxSpend && stop.abort("spending cap");
  if (options.signal?.aborted) stop.abort("interrupt");
  options.signal?.addEventListener("abort", () => stop.abort("interrupt"));
  checkCap();

  function book(attempt: string, arm: Arm, reply: Reply, changed: boolean): void {
    const recalls = blocksOf(reply).filter((block) => isToolCall(block) && isRecallTool(block.name)).length;
    try {
      results.add({ kind: "call", attempt, arm, cost: priceReply(reply, options.prices), recalls, changed });
      checkCap();
    } catch (error) {
      giveUp(messageOf(error));
    }
  }
  return { signal: stop.signal, book, giveUp };
}

/** Runs the trials that `outDir` does not have yet. A trial that is cut short counts towards the cap, and runs again. */
export async function runExperiment(options: ExperimentOptions): Promise<Outcome> {
  const { agent, timeoutMs, outDir, prices } = options;
  const upstream = parseUpstream(options.upstream);
  const tasks = readTasks(options.tasksFile);
  checkOptions(options, tasks);
  const tasksDir = dirname(resolve(options.tasksFile));
  const variants = { baseline: readVariant(options.baseline), candidate: readVariant(options.candidate) };
  // As digests, because a command or a store's URL may hold a key.
  const design = Object.entries({ tasks, agent, upstream, ...variants, prices: prices ?? null, timeout: timeoutMs });
  const results = new Results(outDir, Object.fromEntries(design.map(([key, it]) => [key, digest(JSON.stringify(it))])));
  const { signal, book, giveUp } = createMeter(options, results);
  const isDone = ({ task, round, arm }: Slot) =>
    results.trials.some((trial) => trial.task === task.name && trial.round === round && trial.arm === arm);

  async function run({ task, round, arm }: Slot): Promise<TrialLine | undefined> {
    const attempt = `${round}-${task.name.replace(/\W+/g, "-").slice(0, 40)}-${arm}-${randomBytes(3).toString("hex")}`;
    const logDir = join(outDir, attempt);
    const trial: Trial = {
      ...{ task, variant: variants[arm], agent, upstream, tasksDir, outDir, logDir, timeoutMs, signal },
      onReply: (reply, changed) => book(attempt, arm, reply, changed),
      onUnmetered: (reason) => giveUp(`a request was not metered, as ${reason}`),
    };
    const { agentCode, ...verdict } = await runTrial(trial);
    if (signal.aborted) return undefined;
    if (results.calls.some((call) => call.attempt === attempt))
      return { kind: "trial", attempt, arm, task: task.name, round, ...verdict };
    throw new Error(
      `The agent got no reply through the proxy${agentCode ? `, and exited with ${agentCode}` : ""}. It runs in a copy of the task's folder, and must use ANTHROPIC_BASE_URL or OPENAI_BASE_URL, and a valid key. See the logs in ${logDir}.`,
    );
  }

  const slots = schedule(tasks, options.rounds);
  for (const slot of slots.filter((each) => !isDone(each))) {
    const trial = signal.aborted ? undefined : await run(slot);
    if (!trial && signal.reason instanceof Error) throw signal.reason;
    if (!trial) return { ...summarise(results), stopped: signal.reason };
    results.add(trial);
    options.onTrial?.(trial, {
      done: slots.filter(isDone).length,
      planned: slots.length,
      spent: spendOf(results.calls),
    });
  }
  return summarise(results);
}
