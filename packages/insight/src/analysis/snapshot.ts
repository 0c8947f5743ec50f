import { writeFile } from "node:fs/promises";
import * as v from "valibot";
import { readJsonFile } from "../read/decode.ts";
import { causeOf, unreadable } from "../read/unreadable.ts";
import { refuseToReplace } from "./refuse-to-replace.ts";
import type { SessionSummary } from "./session-summary.ts";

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

const snapshotSchema = v.object({
  contextclawSnapshot: v.literal(1, "it is of another version"),
  takenAt: v.string(),
  totals: figuresSchema,
  /** `key` is the same for a session that has since grown. */
  sessions: v.array(v.object({ key: v.string(), figures: figuresSchema })),
});

/** Recorded usage and its cost. */
export type Figures = v.InferOutput<typeof figuresSchema>;
export type Snapshot = v.InferOutput<typeof snapshotSchema>;

const NAMES = Object.keys(figuresSchema.entries) as (keyof Figures)[];

export const mapFigures = (value: (name: keyof Figures) => number): Figures =>
  Object.fromEntries(NAMES.map((name) => [name, value(name)])) as Figures;

export const sumFigures = (all: readonly Figures[]): Figures =>
  mapFigures((name) => all.reduce((sum, figures) => sum + figures[name], 0));

export function snapshotOf(summaries: readonly SessionSummary[], now: number): Snapshot {
  const sessions = summaries.map(({ id, source, firstCallAt, totals, turns, recalls, cost, unpricedCalls }) => ({
    key: `${id} ${firstCallAt} ${source}`,
    figures: { turns, recalls, ...totals, unpricedCalls, cost: cost ?? 0 },
  }));
  const totals = sumFigures(sessions.map(({ figures }) => figures));
  return { contextclawSnapshot: 1, takenAt: new Date(now).toISOString(), totals, sessions };
}

export function readSnapshot(path: string): Snapshot {
  const result = v.safeParse(snapshotSchema, readJsonFile(path));
  if (result.success) return result.output;
  const [issue] = result.issues;
  const why = `${v.getDotPath(issue) ?? "its top level"}: ${issue.message}`;
  throw unreadable(path, `not a snapshot (${why}). Make one with \`contextclaw snapshot FILE\`.`);
}

export async function writeSnapshot(path: string, snapshot: Snapshot): Promise<void> {
  refuseToReplace(path, /contextclawSnapshot/, "a snapshot");
  await writeFile(path, `${JSON.stringify(snapshot, undefined, 2)}\n`, { mode: 0o600 }).catch((error) =>
    Promise.reject(unreadable(path, `cannot be written: ${causeOf(error)}`, error)),
  );
}
