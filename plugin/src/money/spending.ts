/** What an agent has cost, as `/contextclaw` tells it. */
import { money } from "@contextclaw/cli";
import { freshOf, type Ledger, type LedgerCall, totalOf } from "@contextclaw/insight";
import { type Proposal, propose } from "../optimize/propose.ts";
import type { Runtime } from "../runtime.ts";
import type { HostConfig } from "../sdk.ts";
import { recentLedgers } from "./recent-ledgers.ts";

const CAUSES = {
  timed: ["heartbeats and cron jobs", "Fewer of them, or a cheaper `heartbeat.model`, would lower that."],
  prompt: [
    "the system prompt and the tools",
    "`/context list` shows their sizes: shorten the largest files, and remove skills that you do not use.",
  ],
  history: ["the conversation itself", "Use `/compact` before a break, and `/new` for a new subject."],
  output: ["the model's replies and thinking", "A lower `/think` level, or a cheaper model, would lower that."],
} as const;

type Cause = keyof typeof CAUSES;

const sumOf = <T>(items: T[], value: (item: T) => number): number => items.reduce((sum, item) => sum + value(item), 0);

const paidFor = (call: LedgerCall): number =>
  sumOf([call, ...(call.sideCalls ?? [])], ({ cost }) => (cost ? totalOf(cost) : 0));

const savedOn = ({ withoutEngine, cost }: LedgerCall): number =>
  cost && withoutEngine?.cost !== undefined ? withoutEngine.cost - totalOf(cost) : 0;

/** The system prompt comes first in a request, so it is the first to be read from the cache. */
function causesOf({ cost, tokens, timed, context }: LedgerCall): Partial<Record<Cause, number>> {
  if (!cost) return {};
  if (timed) return { timed: totalOf(cost) };
  const fixed = context["system-prompt"] ?? 0;
  const read = Math.min(fixed, tokens.cacheRead);
  const prompt =
    (cost.cacheRead * read) / (tokens.cacheRead || 1) + (freshOf(cost) * (fixed - read)) / (freshOf(tokens) || 1);
  return { prompt, history: totalOf(cost) - cost.output - prompt, output: cost.output };
}

function periodLine(name: string, calls: LedgerCall[]): string {
  const saved = sumOf(calls, savedOn);
  const effect = saved < 0 ? `added about ${money(-saved)}` : `saved about ${money(saved)}`;
  return `${name}: ${money(sumOf(calls, paidFor))}${saved === 0 ? "" : `. ContextClaw ${effect}`}`;
}

function actionFor(cause: Cause, proposals: Proposal[]): string {
  const free = sumOf(proposals, ({ saving, givesUp }) => (givesUp ? 0 : saving));
  if (free > 0)
    return `\`openclaw contextclaw optimize --apply\` would save about ${money(free)} a month, and gives up nothing.`;
  const trades = cause === "timed" && proposals.some(({ saving }) => saving > 0);
  return trades ? "`openclaw contextclaw optimize` lists what would lower that, and at what price." : CAUSES[cause][1];
}

function largestCauseLine(calls: LedgerCall[], proposals: Proposal[]): string[] {
  const split = calls.map(causesOf);
  const amounts = (Object.keys(CAUSES) as Cause[]).map((cause) => ({
    cause,
    cost: sumOf(split, (each) => each[cause] ?? 0),
  }));
  const [largest] = amounts.sort((a, b) => b.cost - a.cost);
  if (!largest?.cost) return [];
  const { cause, cost } = largest;
  return [`Largest cause: ${CAUSES[cause][0]}, ${money(cost)} this month. ${actionFor(cause, proposals)}`];
}

export function spendingLines(
  ledgers: Ledger[],
  proposals: Proposal[],
  when: { now: number; timeZone?: string },
): string[] {
  // Swedish dates run from the year down, so a month is the start of its days.
  const dateOf = new Intl.DateTimeFormat("sv", { timeZone: when.timeZone }).format;
  const today = dateOf(when.now);
  const all = ledgers.flatMap(({ calls }) => calls).filter(({ recorded }) => recorded);
  const within = (start: string) => all.filter(({ at = 0 }) => dateOf(at).startsWith(start));
  const month = within(today.slice(0, 7));
  const unpriced = [...new Set(month.flatMap(({ cost, model = "a model" }) => (cost ? [] : model)))];
  return [
    periodLine("Today", within(today)),
    periodLine("This month", month),
    ...largestCauseLine(month, proposals),
    ...unpriced.map((model) => `Not counted: ${model} has no price. Give it a \`cost\` under \`models.providers\`.`),
  ];
}

/** The figures are the agent's. The advice is weighed over all agents, since they share the settings. */
export async function describeSpending(runtime: Runtime, config: HostConfig, agentId?: string): Promise<string[]> {
  const now = Date.now();
  const ledgers = await recentLedgers(runtime, now);
  const { proposals } = propose(runtime, { config, source: config }, ledgers);
  const own = ledgers.filter(({ session }) => !agentId || session.agent === agentId);
  return spendingLines(own, proposals, { now, timeZone: config.agents?.defaults?.userTimezone });
}
