/** What would have lowered the bill, by a replay of the latest calls. `analyze`, `replay` and Studio all show this. */
import type { ModelOverrides } from "@contextclaw/core";
import { totalOf } from "../ledger/buckets.ts";
import type { Excerpt, LatestCalls } from "../replay/latest-calls.ts";
import { Recording, recordedCostOf } from "../replay/recording.ts";
import { leversFor } from "./find-levers.ts";
import { type HostSettings, hostOf } from "./hosts.ts";
import { counted, groupBy, type Lever, type Wording } from "./lever.ts";
import { type PrefixCost, prefixCosts } from "./prefix.ts";
import { costsIf, runningCost, WHAT_IFS, type WhatIf, whatIfLines } from "./what-if.ts";

export interface Advice extends Wording {
  /** Dollars that it would have saved on the replayed calls. Each is replayed alone, so they do not add up. */
  cost: number | null;
  /** The same, as a share of what those calls cost. */
  share: number;
  /** Prompt tokens that would not have been sent. */
  tokens: number;
}

/** Money is in dollars, and null where no session has a price. */
export interface Review {
  /** Largest saving first. */
  advice: Advice[];
  replayed: {
    sessions: number;
    calls: number;
    /** Older calls, free sessions, and those without a price beside those with one. */
    callsLeftOut: number;
    firstCallAt?: number;
    recorded: number | null;
    /** The replay with nothing changed. */
    baseline: number | null;
    prefix: (Omit<PrefixCost, "cost"> & { cost: number | null; share: number })[];
    /** Only where it was asked for. `bill` is the cost over that with no engine. */
    whatIf?: { name: WhatIf; cost: number | null; bill: number }[];
  };
  /** With the what-ifs, for a chart: the cost so far over the calls. Nothing is recorded where there are no dollars. */
  running?: Partial<Record<WhatIf | "recorded", number[]>>;
}

export interface ReviewOptions {
  models?: ModelOverrides;
  /** Use the standard price ratios, whatever the model. */
  relative?: boolean;
  /** Takes three times as long. */
  whatIf?: boolean;
  /** For a process that serves others meanwhile. It is awaited before each call, and ends the replay by throwing. */
  giveWay?(): Promise<void>;
  /** Gets all but the what-ifs, before they are replayed. */
  onAdvice?(review: Review): void;
  onProgress?(done: number, total: number): void;
}

type Saving = Wording & { cost: number; tokens: number };

/** A smaller share of the bill is not worth anyone's time. */
const LEAST_SHARE = 0.01;
/** Of all that were sent. */
const FEW_TOKENS = 0.05;
/** Nobody can halve an instruction file, or a list, that is shorter than this. */
const LEAN_TOKENS = 2000;

/** The engine costs a little from the first call on, and saves only once a history has grown. */
const FAIR_TRIAL_CALLS = 50;

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

function prefixSaving(part: PrefixCost, host: HostSettings): Saving | undefined {
  const { kind, name, tokens, sessions, toolCalls } = part;
  const size = `${counted(tokens, "token")} to every request of ${host.name}`;
  if (kind === "mcp" && toolCalls === 0 && name !== "contextclaw") {
    const finding = `The MCP server ${name} adds ${size}, and none of its tools was called in ${counted(sessions, "session")}.`;
    const action = host.removeServer(name);
    return { kind: "unused-server", finding, action, givesUp: "Its tools.", cost: part.cost, tokens: part.sentTokens };
  }
  if (tokens < LEAN_TOKENS) return undefined;
  const half = { cost: part.cost / 2, tokens: part.sentTokens / 2 };
  const target = counted(Math.round(tokens / 200) * 100, "token");
  if (kind === "memory") {
    const action = `Cut ${name} to ${target}: move what is seldom needed into a file that it points to.`;
    return { kind: "memory-file", finding: `${name} adds ${size}.`, action, ...half };
  }
  if (kind === "hook")
    return {
      kind: "system-prompt",
      finding: `The hook ${name} adds ${size}.`,
      action: `Cut what it prints to ${target}.`,
      ...half,
    };
  const action = `Halve it. ${host.fewerSkills}`;
  return kind === "skills"
    ? { kind: "system-prompt", finding: `The list of skills adds ${size}.`, action, ...half }
    : undefined;
}

async function engineLoss(recordings: readonly Recording[], host: HostSettings): Promise<Saving[]> {
  const ran = recordings.filter(({ hadEngine, ledger, inDollars }) => hadEngine && ledger.engine && inDollars);
  if (total(ran.map(({ calls }) => calls.length)) < FAIR_TRIAL_CALLS) return [];
  let cost = 0;
  for (const recording of ran) cost += recording.recordedCost - total(await costsIf(recording, "none"));
  const finding = `The engine cost more than it saved in ${host.name}, over ${counted(ran.length, "session")}.`;
  return [{ kind: "engine-loses", finding, action: host.observe(true), cost, tokens: 0 }];
}

async function savingOf(lever: Lever, onSession: () => void): Promise<Saving> {
  const { recordings, from, change, findingOnCache, ...wording } = lever;
  const saving = { ...wording, cost: 0, tokens: 0 };
  let sent = 0;
  for (const recording of recordings) {
    const [before, after] = [await recording.play(from), await recording.play(change(recording))];
    saving.cost += before.cost - after.cost;
    saving.tokens += before.tokens - after.tokens;
    sent += before.tokens;
    onSession();
  }
  return findingOnCache && saving.tokens < sent * FEW_TOKENS ? { ...saving, finding: findingOnCache } : saving;
}

/** Those that cost money. Failing that, those without a price, since on a free model nothing can be saved. */
function worthReplaying(excerpts: Excerpt[]): { chosen: Excerpt[]; inDollars: boolean } {
  const paid = excerpts.filter(({ calls }) => calls.some(({ cost }) => cost && totalOf(cost) > 0));
  if (paid.length > 0) return { chosen: paid, inDollars: true };
  return { chosen: excerpts.filter(({ calls }) => calls.some(({ cost }) => !cost)), inDollars: false };
}

export async function review(latest: LatestCalls, options: ReviewOptions = {}): Promise<Review> {
  const { models, relative, whatIf, giveWay, onProgress } = options;
  const { excerpts } = latest;
  const { chosen, inDollars } = relative ? { chosen: excerpts, inDollars: false } : worthReplaying(excerpts);
  const all = chosen.map((excerpt) => new Recording(excerpt, { inDollars, models, giveWay }));
  const byHost = groupBy(all, hostOf);
  const levers = [...byHost].flatMap(([host, recordings]) => leversFor(recordings, host));
  const work = total(levers.map(({ recordings }) => recordings.length)) + (whatIf ? WHAT_IFS.length * all.length : 0);
  let done = 0;
  const step = () => onProgress?.(++done, work);

  const savings: Saving[] = [];
  for (const lever of levers) savings.push(await savingOf(lever, step));
  const prefix = await prefixCosts(all);
  for (const [host, recordings] of byHost) {
    const parts = prefix.filter((part) => part.host === host.name);
    savings.push(...parts.flatMap((part) => prefixSaving(part, host) ?? []), ...(await engineLoss(recordings, host)));
  }

  let baseline = 0;
  for (const recording of all) baseline += (await recording.play()).cost;
  const dollars = (cost: number) => (inDollars ? cost : null);
  const priced = (cost: number) => ({ cost: dollars(cost), share: cost / baseline });
  const calls = all.flatMap((recording) => recording.calls);
  const times = all.flatMap((recording) => recording.calls[0]?.at ?? []);
  const advised: Review = {
    advice: savings
      .filter(({ cost }) => cost > baseline * LEAST_SHARE)
      .sort((a, b) => b.cost - a.cost)
      .map((saving) => ({ ...saving, ...priced(saving.cost), tokens: Math.max(0, Math.round(saving.tokens)) })),
    replayed: {
      sessions: new Set(all.map(({ ledger: { session } }) => `${session.source.key} ${session.id}`)).size,
      calls: calls.length,
      callsLeftOut: latest.offered - calls.length,
      firstCallAt: times.length > 0 ? times.reduce((a, b) => Math.min(a, b)) : undefined,
      recorded: dollars(total(all.map(({ recordedCost }) => recordedCost))),
      baseline: dollars(baseline),
      prefix: prefix.map((part) => ({ ...part, ...priced(part.cost) })),
    },
  };
  if (!whatIf || all.length === 0) return advised;
  options.onAdvice?.(advised);

  const lines = await whatIfLines(all, step);
  const without = total(lines[0]?.costs ?? []);
  const totals = lines.map(({ name, costs }) => ({ name, cost: dollars(total(costs)), bill: total(costs) / without }));
  const drawn = inDollars ? [{ name: "recorded", costs: calls.map(recordedCostOf) }, ...lines] : lines;
  return {
    advice: advised.advice,
    replayed: { ...advised.replayed, whatIf: totals },
    running: Object.fromEntries(drawn.map(({ name, costs }) => [name, runningCost(all, costs)])),
  };
}
