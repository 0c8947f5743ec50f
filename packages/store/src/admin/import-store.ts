import { stat } from "node:fs/promises";
import { ContextClawError, type JournalEntry } from "@contextclaw/core";
import { KEY } from "../format.ts";
import { saveItems } from "../items.ts";
import { withBackend } from "../open-store.ts";
import { appendEntries, putHead } from "../sessions.ts";
import type { StoreOptions } from "../store.ts";
import { type Transaction, transact } from "../transaction.ts";
import { type ArchiveLine, readArchive, type SessionLine } from "./archive.ts";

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
