import { ARMS, type Arm, type Outcome, type Tally } from "@contextclaw/ab";
import { count, money, oneLine, plural } from "./format.ts";
import { section, table } from "./table.ts";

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
      "Neither variant changed a request: the tasks are too short, or the agent lacks the recall tool (see a trial's proxy.log).",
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
