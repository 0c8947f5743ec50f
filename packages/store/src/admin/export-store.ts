import { open, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { ContextClawError, isContextClawError, messageOf } from "@contextclaw/core";
import type { Backend } from "../backend.ts";
import { type Head, KEY, lastPartOf, type Reference, slotOf, type Tombstone } from "../format.ts";
import { lookUp } from "../items.ts";
import { withBackend } from "../open-store.ts";
import { readEntries } from "../sessions.ts";
import type { StoreOptions } from "../store.ts";
import { pagesOf, type Transaction, transact } from "../transaction.ts";
import { type ArchiveLine, type ItemLine, type SessionLine, writeArchive } from "./archive.ts";
import { listSlots } from "./survey.ts";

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
      await pipeline(writeArchive(linesOf(backend, slots, counts)), output.createWriteStream({ flush: true }));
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
