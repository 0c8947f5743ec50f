/** An export: JSON lines. A header; each session's items and then the session; and last a checksum of all before. */

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, rm, stat } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import {
  CONTENT_TYPES,
  ContextClawError,
  isContextClawError,
  isPointer,
  type JournalEntry,
  messageOf,
} from "@contextclaw/core";
import * as v from "valibot";
import type { Backend } from "../backend.ts";
import { assertReadableFormat, type Head, KEY, lastPartOf, type Reference, slotOf, type Tombstone } from "../format.ts";
import { lookUp, saveItems } from "../items.ts";
import { withBackend } from "../open-store.ts";
import { appendEntries, putHead, readEntries } from "../sessions.ts";
import type { StoreOptions } from "../store.ts";
import { pagesOf, type Transaction, transact } from "../transaction.ts";
import { listSlots } from "./survey.ts";

const slot = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const pointer = v.pipe(v.string(), v.check(isPointer));

const lineSchema = v.variant("kind", [
  v.object({
    kind: v.literal("item"),
    slot,
    owners: v.array(slot),
    id: pointer,
    type: v.picklist(CONTENT_TYPES),
    label: v.string(),
    onlyCopy: v.boolean(),
    original: v.variant("kind", [
      v.object({ kind: v.literal("text"), text: v.string() }),
      v.object({ kind: v.literal("image"), data: v.string(), mimeType: v.string() }),
    ]),
  }),
  v.object({
    kind: v.literal("session"),
    slot,
    /** A purged session has neither: only its tombstones are left. */
    sessionId: v.optional(v.string()),
    activeAt: v.optional(v.number()),
    journal: v.array(v.looseObject({ kind: v.string() })),
    status: v.optional(v.unknown()),
    records: v.array(v.tuple([v.string(), v.unknown()])),
    tombstones: v.array(v.tuple([pointer, v.picklist(["purged", "collected", "damaged"])])),
  }),
]);

export type ArchiveLine = v.InferOutput<typeof lineSchema>;
export type ItemLine = Extract<ArchiveLine, { kind: "item" }>;
export type SessionLine = Extract<ArchiveLine, { kind: "session" }>;

const HEADER = "contextclaw-export";

/** Line readers take these two separators for line ends, and JSON leaves them as they are. */
const toLine = (value: unknown): string =>
  `${JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;

async function* writeArchive(format: number, lines: AsyncIterable<ArchiveLine>): AsyncGenerator<string> {
  const sum = createHash("sha256");
  yield toLine({ kind: HEADER, format });
  for await (const line of lines) {
    const text = toLine(line);
    sum.update(text);
    yield text;
  }
  yield toLine({ kind: "end", sha256: sum.digest("hex") });
}

/** Rejects at the end if the file was cut short or changed: read it once through before acting on it. */
async function* readArchive(file: string): AsyncGenerator<ArchiveLine> {
  const input = createReadStream(file);
  const sum = createHash("sha256");
  let number = 0;
  let ended = false;
  try {
    for await (const text of createInterface({ input, crlfDelay: Infinity })) {
      if (text.trim() === "") continue;
      if (ended) throw new Error("something follows its end");
      const line = parseLine(++number === 1 ? text.trim() : text);
      if (number === 1) {
        if (line?.kind !== HEADER || typeof line.format !== "number")
          throw new Error("it is not an export of a store, or it was compressed or re-encoded");
        assertReadableFormat(line.format, file);
      } else if (line?.kind === "end") {
        if (line.sha256 !== sum.digest("hex")) throw new Error("it fails its checksum");
        ended = true;
      } else {
        if (!v.is(lineSchema, line)) throw new Error(`line ${number} is damaged`);
        sum.update(`${text}\n`);
        yield line;
      }
    }
    if (!ended) throw new Error(number === 0 ? "it is empty" : "it is cut short");
  } catch (error) {
    if (isContextClawError(error)) throw error;
    throw new ContextClawError("INVALID_INPUT", `Cannot import ${file}: ${messageOf(error)}.`, { cause: error });
  } finally {
    input.destroy();
  }
}

function parseLine(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export interface Exported {
  sessions: number;
  items: number;
}

/** Writes the given sessions, or else all, to a new file that only its owner can read. A failure leaves no file. */
export function exportStore(options: StoreOptions, file: string, sessionIds: string[] = []): Promise<Exported> {
  return withBackend(options, async (backend) => {
    for (const sessionId of sessionIds)
      if (!(await backend.peek(KEY.head(slotOf(sessionId)))))
        throw new ContextClawError("INVALID_INPUT", `The store at ${backend.location} has no session ${sessionId}.`);
    const slots = sessionIds.length > 0 ? [...new Set(sessionIds.map(slotOf))] : await listSlots(backend);
    const counts = { sessions: 0, items: 0 };
    const output = await open(file, "wx", 0o600).catch((error) => {
      const cause = error.code === "EEXIST" ? "it already exists" : messageOf(error);
      throw new ContextClawError("INVALID_INPUT", `Cannot export to ${file}: ${cause}.`, { cause: error });
    });
    try {
      await pipeline(
        writeArchive(await backend.format(), linesOf(backend, slots, counts)),
        output.createWriteStream({ flush: true }),
      );
      return counts;
    } catch (error) {
      await rm(file, { force: true });
      if (!isContextClawError(error) || error.code !== "DAMAGED_ITEM") throw error;
      throw new ContextClawError(
        error.code,
        `${error.message} Run \`contextclaw doctor --repair\`, then export again.`,
      );
    }
  });
}

async function* linesOf(backend: Backend, slots: string[], counts: Exported): AsyncGenerator<ArchiveLine> {
  for (const slot of slots) {
    // Read before the items, so that a sweep that happens meanwhile leaves no pointer without its original.
    const session = await transact(backend, (tx) => sessionLine(tx, slot));
    for await (const keys of pagesOf(backend, KEY.reference(slot), 50)) {
      const items = await transact(backend, (tx) => itemLines(tx, slot, keys));
      counts.items += items.length;
      yield* items;
    }
    if (session.activeAt !== undefined) counts.sessions++;
    yield session;
  }
}

async function sessionLine(tx: Transaction, slot: string): Promise<SessionLine> {
  const head = await tx.get<Head>(KEY.head(slot));
  const records = await tx.list(KEY.record(slot));
  return {
    kind: "session",
    slot,
    sessionId: head?.sessionId,
    activeAt: head?.activeAt,
    journal: (await readEntries(tx, slot)).entries.map((entry) => ({ ...entry })),
    status: await tx.get(KEY.status(slot)),
    records: records.map(([name, value]) => [decodeURIComponent(name), value]),
    tombstones: await tx.list<Tombstone>(KEY.tombstone(slot)),
  };
}

async function itemLines(tx: Transaction, slot: string, keys: string[]): Promise<ItemLine[]> {
  const lines: ItemLine[] = [];
  await tx.getBytes(keys);
  for (const key of keys) {
    const reference = await tx.get<Reference>(key);
    const lookup = reference && (await lookUp(tx, slot, lastPartOf(key)));
    if (reference && lookup?.state === "found")
      lines.push({ kind: "item", slot, owners: reference.owners, ...lookup.item });
  }
  return lines;
}

const BATCH_LINES = 50;

export interface Imported {
  location: string;
  sessions: number;
  items: number;
  /** Sessions that the store already has. They are left as they are. */
  skipped: string[];
}

/** Adds the sessions of an export. A damaged file adds nothing, and an import that was cut short can be run again. */
export async function importStore(options: StoreOptions, file: string): Promise<Imported> {
  if ((await stat(file).catch(() => undefined))?.isFile() === false)
    throw new ContextClawError("INVALID_INPUT", `Cannot import ${file}: it is not a regular file.`);
  for await (const _ of readArchive(file));

  return withBackend(options, async (backend) => {
    const now = (options.clock ?? Date.now)();
    const result: Imported = { location: backend.location, sessions: 0, items: 0, skipped: [] };
    let batch: ArchiveLine[] = [];
    for await (const line of readArchive(file)) {
      batch.push(line);
      if (line.kind === "item" && batch.length < BATCH_LINES) continue;
      const added = await transact(backend, (tx) => addLines(tx, line.slot, batch, now));
      if (added) result.items += batch.filter(({ kind }) => kind === "item").length;
      if (line.kind === "session" && line.activeAt !== undefined) {
        if (added) result.sessions++;
        else result.skipped.push(line.sessionId ?? line.slot);
      }
      batch = [];
    }
    return result;
  });
}

/** A session's head comes last, so one that has a head is complete. */
async function addLines(tx: Transaction, slot: string, lines: ArchiveLine[], now: number): Promise<boolean> {
  if (await tx.get(KEY.head(slot))) return false;
  for (const line of lines)
    if (line.kind === "item") await saveItems(tx, slot, [line], line.owners);
    else addSession(tx, line, now);
  return true;
}

function addSession(tx: Transaction, line: SessionLine, now: number): void {
  const { slot, sessionId, activeAt, journal, status, records, tombstones } = line;
  for (const [id, tombstone] of tombstones) tx.put(KEY.tombstone(slot, id), tombstone);
  if (tombstones.length > 0) tx.put(KEY.buriedAt(slot), now);
  if (activeAt === undefined) return;
  for (const [name, value] of records) tx.put(KEY.record(slot, name), value);
  if (status !== undefined) tx.put(KEY.status(slot), status);
  const head = { slot, sessionId, activeAt, epoch: "", length: 0, revision: 0 };
  putHead(tx, head);
  appendEntries(tx, head, journal as unknown as JournalEntry[]);
}
