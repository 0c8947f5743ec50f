import { writeFile } from "node:fs/promises";
import type { ModelOverrides } from "@contextclaw/core";
import * as v from "valibot";
import type { BilledCall, Ledger } from "../ledger/ledger.ts";
import { billedIn, isWithin } from "../ledger/period.ts";
import { addCall, emptySums } from "../ledger/sums.ts";
import { readJsonFile } from "../read/decode.ts";
import { causeOf, unreadable } from "../read/unreadable.ts";
import { joinNotes, PriceNoter, type PriceNotes } from "./price-notes.ts";
import { refuseToReplace } from "./refuse-to-replace.ts";
import { anchored, type Selection } from "./selection.ts";
import { type SessionSummary, summaryOf } from "./session-summary.ts";

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const figuresSchema = v.object({
  turns: amount,
  calls: amount,
  recalls: amount,
  input: amount,
  cacheRead: amount,
  cacheWrite: amount,
  output: amount,
  unpricedCalls: amount,
  cost: amount,
});

const text = v.optional(v.string());
const time = v.optional(v.pipe(v.number(), v.finite()));

const snapshotSchema = v.object({
  contextclawSnapshot: v.literal(1, "it is of another version"),
  takenAt: v.pipe(
    v.string(),
    v.check((date) => !Number.isNaN(Date.parse(date)), "it is no date"),
  ),
  /** Older snapshots do not state it. */
  selection: v.optional(
    v.object({ paths: v.array(v.string()), session: text, agent: text, project: text, since: time, until: time }),
  ),
  /** The `models` setting that its costs rest on. Older snapshots state neither it nor the notes on prices. */
  models: v.optional(v.record(v.string(), v.unknown())),
  unpricedModels: v.optional(v.array(v.object({ model: v.string(), calls: amount }))),
  subscriptions: v.optional(v.array(v.string())),
  totals: figuresSchema,
  /** `key` is the same for a session that has since grown. */
  sessions: v.array(v.object({ key: v.string(), figures: figuresSchema })),
});

/** Recorded usage and its cost. */
export type Figures = v.InferOutput<typeof figuresSchema>;
export type Snapshot = v.InferOutput<typeof snapshotSchema>;

const NAMES = Object.keys(figuresSchema.entries) as (keyof Figures)[];

const mapFigures = (value: (name: keyof Figures) => number): Figures =>
  Object.fromEntries(NAMES.map((name) => [name, value(name)])) as Figures;

const sumFigures = (all: readonly Figures[]): Figures =>
  mapFigures((name) => all.reduce((sum, figures) => sum + figures[name], 0));

export function snapshotOf(summaries: readonly SessionSummary[], now: number, selection?: Selection): Snapshot {
  const sessions = summaries.map(({ id, source, firstCallAt, totals, turns, recalls, cost, unpricedCalls }) => ({
    key: `${id} ${firstCallAt} ${source}`,
    figures: { turns, recalls, ...totals, unpricedCalls, cost: cost ?? 0 },
  }));
  const totals = sumFigures(sessions.map(({ figures }) => figures));
  const takenAt = new Date(now).toISOString();
  return { contextclawSnapshot: 1, takenAt, selection: selection && anchored(selection), totals, sessions };
}

type Ledgers = AsyncIterable<{ ledger: Ledger }>;

/** `models` is the setting that the ledgers were priced with. */
export async function takeSnapshot(
  ledgers: Ledgers,
  selection: Selection,
  models: ModelOverrides = {},
): Promise<Snapshot & PriceNotes> {
  const summaries: SessionSummary[] = [];
  const noter = new PriceNoter();
  for await (const { ledger } of ledgers) {
    summaries.push(summaryOf(ledger));
    noter.add(ledger.session, billedIn(ledger));
  }
  return { ...snapshotOf(summaries, Date.now(), selection), models, ...noter.notes };
}

export function readSnapshot(path: string): Snapshot {
  const hint = "Make a snapshot with `contextclaw snapshot FILE`.";
  const result = v.safeParse(snapshotSchema, readJsonFile(path, hint));
  if (result.success) return result.output;
  const [issue] = result.issues;
  const why = `${v.getDotPath(issue) ?? "its top level"}: ${issue.message}`;
  throw unreadable(path, `not a snapshot (${why}). ${hint}`);
}

/** Throws if a snapshot may not be written there. */
export function checkSnapshotPath(path: string): void {
  const hint = "The file to write comes first, and what to read after it: `contextclaw snapshot before.json PATH`.";
  refuseToReplace(path, /contextclawSnapshot/, "a snapshot", hint);
}

export async function writeSnapshot(path: string, snapshot: Snapshot): Promise<void> {
  checkSnapshotPath(path);
  await writeFile(path, `${JSON.stringify(snapshot, undefined, 2)}\n`, { mode: 0o600 }).catch((error) =>
    Promise.reject(unreadable(path, `cannot be written: ${causeOf(error)}`, error)),
  );
}

const MEASURES = ["turns", "calls", "recalls", "tokens", "input", "cacheRead", "cacheWrite", "output", "cost"] as const;

/** `cost` is null unless every call has a price, since a partial bill cannot be compared. */
export type Measures = Record<Exclude<(typeof MEASURES)[number], "cost">, number> & { cost: number | null };

export interface Flag {
  kind: "fewer-tokens-more-calls" | "fewer-tokens-higher-cost" | "prices-changed";
  message: string;
}

export interface Comparison extends PriceNotes {
  before: Measures;
  after: Measures;
  change: Measures;
  /** Where the second snapshot holds calls of the first: what it has beyond them. */
  since?: Measures;
  flags: Flag[];
}

function measuresOf({ unpricedCalls, cost, ...counts }: Figures): Measures {
  const tokens = counts.input + counts.cacheRead + counts.cacheWrite + counts.output;
  return { ...counts, tokens, cost: unpricedCalls > 0 ? null : cost };
}

function newFigures(before: Snapshot, after: Snapshot): Figures | undefined {
  const earlier = new Map(before.sessions.map(({ key, figures }) => [key, figures]));
  const pairs = after.sessions.map(({ key, figures }) => ({ now: figures, old: earlier.get(key) }));
  // If a figure has fallen, the session was replaced by another of the same name, and nothing can be subtracted.
  const grown = ({ now, old }: (typeof pairs)[number]) =>
    old !== undefined && Object.values(mapFigures((name) => now[name] - old[name])).every((growth) => growth > -1e-9);
  if (!pairs.some(grown)) return undefined;
  return sumFigures(
    pairs.map((pair) => (grown(pair) ? mapFigures((name) => pair.now[name] - (pair.old?.[name] ?? 0)) : pair.now)),
  );
}

/** Per turn where `perTurn`, since the two may cover different amounts of work. */
function flagsFor(before: Measures, after: Measures, perTurn: boolean): Flag[] {
  if (perTurn && (before.turns === 0 || after.turns === 0)) return [];
  const rate = (side: Measures, name: keyof Measures) => (side[name] ?? Number.NaN) / (perTurn ? side.turns : 1);
  const rose = (name: keyof Measures) => rate(after, name) > rate(before, name);
  if (!(rate(after, "tokens") < rate(before, "tokens"))) return [];
  const unit = perTurn ? " per turn" : "";
  const flags: Flag[] = [];
  if (rose("calls")) {
    const message = `Fewer tokens but more calls${unit}: the agent may be fetching back what it no longer sees.`;
    flags.push({ kind: "fewer-tokens-more-calls", message });
  }
  if (rose("cost")) {
    const message = `Fewer tokens but a higher cost${unit}: look for cache rewrites or a dearer model.`;
    flags.push({ kind: "fewer-tokens-higher-cost", message });
  }
  return flags;
}

const PRICES_CHANGED: Flag = {
  kind: "prices-changed",
  message: "The `models` setting has changed since the first snapshot, so the costs may rest on different prices.",
};

type Side = Pick<Snapshot, "totals" | "models" | keyof PriceNotes>;

function comparisonOf(first: Side, second: Side, added: Figures | undefined): Comparison {
  const [before, after] = [measuresOf(first.totals), measuresOf(second.totals)];
  const difference = (name: keyof Measures) =>
    before[name] === null || after[name] === null ? null : after[name] - before[name];
  const change = Object.fromEntries(MEASURES.map((name) => [name, difference(name)])) as Measures;
  const since = added && measuresOf(added);
  const inAll = since ? [] : flagsFor(before, after, false);
  const perTurn = flagsFor(before, since ?? after, true);
  const flags = [...inAll, ...perTurn.filter(({ kind }) => !inAll.some((flag) => flag.kind === kind))];
  const pricesDiffer = first.models && second.models && JSON.stringify(first.models) !== JSON.stringify(second.models);
  if (pricesDiffer) flags.unshift(PRICES_CHANGED);
  // A model that had no price may have been given one since.
  const notes = joinNotes(pricesDiffer ? { subscriptions: first.subscriptions } : first, second);
  return { before, after, change, since, flags, ...notes };
}

export const compareSnapshots = (first: Snapshot, second: Snapshot): Comparison =>
  comparisonOf(first, second, newFigures(first, second));

/** The snapshot holds the calls before this time. Epoch ms. */
export const endOfSnapshot = ({ takenAt, selection }: Snapshot): number =>
  Math.min(Date.parse(takenAt), selection?.until ?? Number.POSITIVE_INFINITY);

function summaryOfSome(ledger: Ledger, isWanted: (call: BilledCall) => boolean): SessionSummary {
  const sums = emptySums();
  for (const call of billedIn(ledger).filter(isWanted)) addCall(sums, call);
  return summaryOf({ ...ledger, calls: ledger.calls.filter(isWanted), sums });
}

const USAGE = ["calls", "input", "cacheRead", "cacheWrite", "output"] as const;

/**
 * What came since is told by each call's time, and not by subtracting, as old transcripts get moved and deleted. While
 * all of the snapshot's calls are still there, they are priced anew, so that a change of prices shows as no saving.
 */
export async function compareWithPresent(
  snapshot: Snapshot,
  present: Ledgers,
  models: ModelOverrides = {},
): Promise<Comparison> {
  const isNew = ({ at }: BilledCall) => isWithin({ since: endOfSnapshot(snapshot) }, at);
  const earlier: SessionSummary[] = [];
  const added: SessionSummary[] = [];
  const noter = new PriceNoter();
  for await (const { ledger } of present) {
    earlier.push(summaryOfSome(ledger, (call) => !isNew(call)));
    added.push(summaryOfSome(ledger, isNew));
    noter.add(ledger.session, billedIn(ledger));
  }
  const [old, since] = [snapshotOf(earlier, 0).totals, snapshotOf(added, 0).totals];
  const isWhole = USAGE.every((name) => old[name] === snapshot.totals[name]);
  const first = isWhole ? { totals: old, subscriptions: snapshot.subscriptions } : snapshot;
  return comparisonOf(first, { totals: sumFigures([old, since]), models, ...noter.notes }, since);
}
