import { findProfile, type ModelOverrides, type Report, type SessionStatus } from "@contextclaw/core";
import { PriceNoter, type PriceNotes } from "../analysis/price-notes.ts";
import { type SessionSummary, summaryOf, sumOf } from "../analysis/session-summary.ts";
import type { ByType, Ledger, LedgerCall, Miss } from "../ledger/ledger.ts";
import type { EngineRecord } from "../ledger/open-journals.ts";
import { billedIn } from "../ledger/period.ts";
import type { Format } from "../session.ts";

export interface EngineStatus
  extends Pick<
    Report,
    "cold" | "due" | "waiting" | "sweep" | "observed" | "overBudget" | "shouldCompact" | "fold" | "warnings"
  > {
  store: string;
  preset: string;
  cadence: SessionStatus["cadence"];
  lastAssembledAt: number;
  /** Turns, or in step cadence calls, that went to the model since then without the engine. */
  bypassed: number;
  sweeps: number;
  /** What the view would be smaller by, under `observe`. */
  heldBackTokens: number;
}

/** One conversation at a glance. */
export interface Status extends Omit<SessionSummary, "fifths">, PriceNotes {
  format: Format;
  model?: string;
  /** Whether all costs stand in the transcript. */
  costRecorded: boolean;
  window: {
    /** Of the last request, or 0 if there was none since the last compaction or reset. */
    tokens: number;
    recorded: boolean;
    /** An estimate of what has come since. */
    added: number;
    limit?: number;
    /** An estimated split of both. */
    byType: ByType;
  };
  /** Absent where no cache is in use. */
  cacheExpiresAt?: number;
  misses: number;
  lastMiss?: Miss & { at?: number };
  /** Absent if no engine has assembled this conversation. */
  engine?: EngineStatus;
  /** A store could not be read, so an absent `engine` proves nothing. */
  storeUnreadable: boolean;
}

/** The turns or calls that went out without the engine. The first call after an `assemble` is the one that it served. */
function bypassedSince({ at, cadence }: SessionStatus, calls: readonly LedgerCall[]): number {
  const mayBypass = ({ opensTurn, briefed }: LedgerCall) => !briefed && (cadence === "step" || opensTurn);
  return calls.filter((call, index) => mayBypass(call) && (calls[index - 1]?.at ?? 0) >= at).length;
}

function engineStatusOf({ status, location }: EngineRecord, { calls, engine }: Ledger): EngineStatus | undefined {
  if (!status) return undefined;
  const { cold, due, waiting, sweep, observed, overBudget, shouldCompact, fold, warnings, originalTokens, viewTokens } =
    status.report;
  return {
    store: location,
    preset: status.preset,
    cadence: status.cadence,
    lastAssembledAt: status.at,
    bypassed: bypassedSince(status, calls),
    sweeps: engine?.sweeps.length ?? 0,
    heldBackTokens: observed ? originalTokens - viewTokens : 0,
    ...{ cold, due, waiting, sweep, observed, overBudget, shouldCompact, fold, warnings },
  };
}

function windowOf(
  { calls, items, stretches, session }: Ledger,
  tokenBudget?: number,
  models?: ModelOverrides,
): Status["window"] {
  const last = calls.findLast(({ briefed }) => !briefed);
  const stretch = stretches.length - 1;
  const current = last?.stretch === stretch ? last : undefined;
  const unsent = items.filter((item) => item.stretch === stretch && item.firstCall >= calls.length);
  const tokens = current?.lastPromptTokens ?? current?.promptTokens ?? 0;
  const share = tokens / (current?.promptTokens || 1);
  const byType: ByType = Object.fromEntries(
    Object.entries(current?.context ?? {}).map(([type, size]) => [type, Math.round(size * share)]),
  );
  for (const { type, tokens } of unsent) byType[type] = (byType[type] ?? 0) + tokens;
  const limit = tokenBudget ?? session.contextWindow ?? (last && findProfile(last, models).contextWindow);
  return {
    tokens,
    recorded: current?.recorded ?? false,
    added: sumOf(unsent, (item) => item.tokens),
    // A request that went through shows that a smaller listed window does not apply.
    limit: limit !== undefined && (tokenBudget !== undefined || limit >= tokens) ? limit : undefined,
    byType,
  };
}

export function statusOf(
  ledger: Ledger,
  record: EngineRecord | undefined,
  storeUnreadable = false,
  models = record?.status?.models,
): Status {
  const { calls, sums, ttlMs } = ledger;
  const { fifths: _fifths, ...summary } = summaryOf(ledger);
  const last = calls.at(-1);
  const missed = calls.filter(({ miss }) => miss);
  const lastMissed = missed.at(-1);
  const caches = sums.tokens.cacheRead + sums.tokens.cacheWrite + sums.tokens.cacheWrite1h > 0;
  const billed = billedIn(ledger);
  const noter = new PriceNoter();
  noter.add(ledger.session, billed);
  return {
    ...summary,
    ...noter.notes,
    format: ledger.session.format,
    model: last?.model,
    costRecorded: billed.every(({ priced }) => priced !== "list"),
    window: windowOf(ledger, record?.status?.tokenBudget, models),
    cacheExpiresAt: caches && last?.at !== undefined ? last.at + ttlMs : undefined,
    misses: missed.length,
    lastMiss: lastMissed?.miss && { ...lastMissed.miss, at: lastMissed.at },
    engine: record && engineStatusOf(record, ledger),
    storeUnreadable: storeUnreadable && !record,
  };
}
