/** How an agent is used: what its recent sessions show, or else an assumption. */
import { HOUR, MINUTE } from "@contextclaw/core";
import type { Ledger, LedgerCall } from "@contextclaw/insight";
import { DAY } from "../money/recent-ledgers.ts";

export interface ModelRef {
  provider: string;
  model: string;
}

/** One request. Sizes are in tokens. */
export interface Use extends ModelRef {
  at: number;
  session: string;
  /** The system prompt and the tools. */
  fixed: number;
  history: number;
  output: number;
  /** The history was changed, so that no lifetime would have kept it in the cache. */
  isEdited?: boolean;
}

export interface Workload {
  agentId: string;
  days: number;
  isAssumed: boolean;
  /** In order, and without heartbeats, since those depend on the settings. */
  uses: Use[];
  /** An average heartbeat, with the history that a chat turn would be sent. Absent if none has run. */
  beat?: Pick<Use, "fixed" | "history" | "output"> & { calls: number };
  /** What the agent's own files, such as AGENTS.md, add to the system prompt. */
  fileTokens: number;
}

/** OpenClaw with a few skills, ten bursts of four calls a day, and what the engine leaves of an endless chat. */
const TYPICAL = { fixed: 20_000, bursts: 10, calls: 4, growth: 1000, output: 300, view: 10_000, wholeHistory: 100_000 };
const SILENCE_TOKENS = 10;

const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

interface Agent {
  agentId: string;
  model: ModelRef;
  fileTokens: number;
  /** Whether the engine will shorten its histories from now on. */
  isServed: boolean;
}

function assumedWorkload({ agentId, model, fileTokens, isServed }: Agent): Workload {
  const { fixed, bursts, calls, growth, output } = TYPICAL;
  const start = isServed ? TYPICAL.view : TYPICAL.wholeHistory;
  const uses = Array.from({ length: bursts * calls }, (_, index) => {
    const [burst, step] = [Math.floor(index / calls), index % calls];
    // Bursts come in pairs, so that some pauses are under an hour and some are over.
    const at = Math.floor(burst / 2) * 3 * HOUR + (burst % 2) * 40 * MINUTE + step * MINUTE;
    return { ...model, at, session: "main", fixed, history: start + (index % (2 * calls)) * growth, output };
  });
  const beat = { fixed, history: start, output: SILENCE_TOKENS, calls: 1 };
  return { agentId, days: 1, isAssumed: true, uses, beat, fileTokens };
}

const EDITS = new Set<unknown>(["sweep", "compaction", "branch", "history-edited", "prefix-changed"]);

/** A call's share for the system prompt is an estimate that swells with the history, so the least is the truest. */
const fixedOf = (calls: LedgerCall[]): number =>
  calls.reduce((least, { context }) => Math.min(least, context["system-prompt"] ?? 0), calls.length && Infinity);

/** A cron job with a session of its own runs whatever the heartbeat's settings are. */
const isBeat = ({ timed }: LedgerCall, { session }: Ledger): boolean => !!timed && !session.title?.includes(":cron:");

function usesIn(ledger: Ledger, { model: usual, isServed }: Agent): Use[] {
  const byModel = new Map<string | undefined, number>();
  for (const { model } of ledger.calls)
    if (!byModel.has(model)) byModel.set(model, fixedOf(ledger.calls.filter((call) => call.model === model)));
  let excess = 0;
  return ledger.calls.flatMap((call, index) => {
    const { at, model = usual.model, provider = usual.provider, promptTokens, tokens, miss } = call;
    if (at === undefined || isBeat(call, ledger)) return [];
    const fixed = byModel.get(call.model) ?? 0;
    const history = promptTokens - fixed;
    // History from before the engine came will be folded.
    if (call.opensTurn) excess = isServed && !ledger.engine ? Math.max(0, history - TYPICAL.view) : 0;
    const sizes = { fixed, history: Math.max(0, history - excess), output: tokens.output };
    // After a heartbeat, a miss says only that the heartbeat's request was another.
    const isEdited = EDITS.has(miss?.cause) && !ledger.calls[index - 1]?.timed;
    return { at, model, provider, session: ledger.session.id, ...sizes, isEdited };
  });
}

/** Less than a day of history says too little about pauses. */
export function workloadOf(agent: Agent, all: Ledger[]): Workload {
  const ledgers = all.filter(({ session }) => session.agent === agent.agentId);
  const times = ledgers.flatMap(({ calls }) => calls.flatMap(({ at }) => at ?? [])).sort((a, b) => a - b);
  const days = ((times.at(-1) ?? 0) - (times[0] ?? 0)) / DAY;
  if (days < 1) return assumedWorkload(agent);
  const uses = ledgers.flatMap((ledger) => usesIn(ledger, agent)).sort((a, b) => a.at - b.at);
  const beats = ledgers.flatMap((ledger) => ledger.calls.filter((call) => isBeat(call, ledger)));
  const turns = beats.filter(({ opensTurn }) => opensTurn).length;
  const beat = {
    fixed: fixedOf(beats),
    history: meanOf(uses.map(({ history }) => history)),
    output: meanOf(beats.map(({ tokens }) => tokens.output)),
    calls: beats.length / turns,
  };
  return {
    agentId: agent.agentId,
    days,
    isAssumed: false,
    uses,
    beat: turns > 0 ? beat : undefined,
    fileTokens: agent.fileTokens,
  };
}
