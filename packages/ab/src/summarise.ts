import { type Arm, type CallLine, spendOf, type TrialLine } from "./results.ts";
import { CONFIDENCE, type Estimate, meanRatio, signTest } from "./statistics.ts";

export interface Tally {
  trials: number;
  passes: number;
  calls: number;
  /** The calls whose history the proxy changed. */
  changed: number;
  recalls: number;
  /** Dollars, failed trials included. */
  spend: number;
  costPerSuccess?: number;
}

export interface Summary extends Record<Arm, Tally> {
  tasks: (Record<Arm, Tally> & { name: string; ratio?: number })[];
  /** The candidate's cost over the baseline's. `across` is what the interval treats as the sample. */
  ratio?: Estimate & { across: "tasks" | "trials" };
  verdict: "better" | "worse" | "cannot tell";
  reason: string;
  /** All that was paid, also for trials that were cut short or have no partner yet. */
  spent: number;
  /** Replies that broke off before their usage. They may have been billed. */
  unmeteredCalls: number;
}

type Outcome = TrialLine & { calls: CallLine[] };
type Pair = Record<Arm, Outcome>;

function pairsOf(trials: readonly TrialLine[], calls: readonly CallLine[]): Pair[] {
  const outcomes = trials.map((trial) => ({ ...trial, calls: calls.filter((call) => call.attempt === trial.attempt) }));
  return outcomes.flatMap((baseline) => {
    const isPartner = ({ arm, task, round }: Outcome) =>
      arm === "candidate" && task === baseline.task && round === baseline.round;
    const candidate = baseline.arm === "baseline" && outcomes.find(isPartner);
    return candidate ? { baseline, candidate } : [];
  });
}

function tally(outcomes: Outcome[]): Tally {
  const calls = outcomes.flatMap((outcome) => outcome.calls);
  const passes = outcomes.filter((outcome) => outcome.passed).length;
  const recalls = calls.reduce((sum, call) => sum + call.recalls, 0);
  const spend = spendOf(calls);
  const costPerSuccess = passes > 0 ? spend / passes : undefined;
  const changed = calls.filter((call) => call.changed).length;
  return { trials: outcomes.length, passes, calls: calls.length, changed, recalls, spend, costPerSuccess };
}

function compare(pairs: Pair[]): Record<Arm, Tally> & { ratio?: number } {
  const baseline = tally(pairs.map((pair) => pair.baseline));
  const candidate = tally(pairs.map((pair) => pair.candidate));
  const priced = baseline.spend > 0 && candidate.spend > 0;
  return { baseline, candidate, ratio: priced ? candidate.spend / baseline.spend : undefined };
}

/** A variant that gives up early has a low bill, so it wins only if it also solves the tasks. */
function judge(pairs: Pair[], ratio: Estimate | undefined): [Summary["verdict"], string] {
  const wins = pairs.filter(({ baseline, candidate }) => candidate.passed && !baseline.passed).length;
  const losses = pairs.filter(({ baseline, candidate }) => baseline.passed && !candidate.passed).length;
  const passesDiffer = signTest(wins, losses) < 1 - CONFIDENCE;
  const { baseline, candidate } = compare(pairs);
  const [low = 0, high = Infinity] = ratio?.interval ?? [];

  if (pairs.length === 0) return ["cannot tell", "no pair of trials has finished"];
  if (baseline.passes + candidate.passes === 0) return ["cannot tell", "no trial passed"];
  if (passesDiffer && losses > wins) return ["worse", "the candidate passes less often"];
  if (low > 1 && wins <= losses) return ["worse", "the candidate costs more, and passes no more often"];
  if (high < 1 && wins >= losses) return ["better", "the candidate costs less, and passed at least as often"];
  if (passesDiffer && (candidate.costPerSuccess ?? Infinity) <= (baseline.costPerSuccess ?? Infinity)) {
    return ["better", "the candidate passes more often, at no more per success"];
  }
  if (high < 1) return ["cannot tell", "the candidate costs less, but passed less often"];
  if (low > 1) return ["cannot tell", "the candidate passed more often, but costs more"];
  return ["cannot tell", "the difference is within the noise; more tasks would narrow it"];
}

/** Compares finished pairs only, so that both variants have done the same work. */
export function summarise({ trials, calls }: { trials: readonly TrialLine[]; calls: readonly CallLine[] }): Summary {
  const pairs = pairsOf(trials, calls);
  const names = [...new Set(pairs.map((pair) => pair.baseline.task))];
  const tasks = names.map((name) => ({ name, ...compare(pairs.filter((pair) => pair.baseline.task === name)) }));
  // Repeats of a task are not independent evidence about other work.
  const across = tasks.length > 1 ? "tasks" : "trials";
  const sample = across === "tasks" ? tasks : pairs.map((pair) => compare([pair]));
  const ratio = meanRatio(sample.flatMap((unit) => unit.ratio ?? []));
  const [verdict, reason] = judge(pairs, ratio);
  const { baseline, candidate } = compare(pairs);
  const unmeteredCalls = calls.filter((call) => call.cost === undefined).length;
  return {
    ...{ baseline, candidate, tasks, ratio: ratio && { ...ratio, across } },
    ...{ verdict, reason, spent: spendOf(calls), unmeteredCalls },
  };
}
