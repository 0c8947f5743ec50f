import { readFile, writeFile } from "node:fs/promises";
import * as v from "valibot";
import { tryParse } from "../read/fields.ts";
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

export async function readSnapshot(path: string): Promise<Snapshot> {
  const bytes = await readFile(path).catch((error) => Promise.reject(unreadable(path, causeOf(error), error)));
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  const json = tryParse(new TextDecoder(encoding).decode(bytes));
  const result = v.safeParse(snapshotSchema, json);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const why =
    json === undefined ? "it is not valid JSON" : `${v.getDotPath(issue) ?? "its top level"}: ${issue.message}`;
  throw unreadable(path, `not a snapshot (${why}). Make one with \`contextclaw snapshot FILE\`.`);
}

export async function writeSnapshot(path: string, snapshot: Snapshot): Promise<void> {
  refuseToReplace(path, /contextclawSnapshot/, "a snapshot");
  await writeFile(path, `${JSON.stringify(snapshot, undefined, 2)}\n`, { mode: 0o600 }).catch((error) =>
    Promise.reject(unreadable(path, `cannot be written: ${causeOf(error)}`, error)),
  );
}
