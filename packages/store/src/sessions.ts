/** A session's head and journal, inside a transaction. */
import { randomUUID } from "node:crypto";
import type { JournalEntry } from "@contextclaw/core";
import type { Backend } from "./backend.ts";
import { damagedRecord, decodeRecord, formatNeededFor, type Head, isWholeRecord, KEY, slotOf } from "./format.ts";
import type { Cursor, JournalPage } from "./store.ts";
import { type Transaction, valuesOf } from "./transaction.ts";

export const cursorOf = (head: Head | undefined): Cursor => ({ epoch: head?.epoch ?? "", length: head?.length ?? 0 });

export const isAt = (head: Head | undefined, cursor: Cursor): boolean =>
  cursorOf(head).epoch === cursor.epoch && cursorOf(head).length === cursor.length;

export const putHead = (tx: Transaction, head: Head): void =>
  tx.put<Head>(KEY.head(head.slot), { ...head, revision: head.revision + 1 });

/** Makes the session exist, and marks it as active. */
export async function touch(tx: Transaction, sessionId: string, now: number): Promise<Head> {
  const slot = slotOf(sessionId);
  const stored = await tx.get<Head>(KEY.head(slot));
  const head = { epoch: "", length: 0, revision: 0, ...stored, slot, sessionId, activeAt: now };
  putHead(tx, head);
  return head;
}

export function appendEntries(tx: Transaction, head: Head, entries: JournalEntry[]): void {
  if (entries.length === 0) return;
  for (const [offset, entry] of entries.entries()) {
    tx.put(KEY.entry(head.slot, head.length + offset), entry);
    tx.format = Math.max(tx.format, formatNeededFor(entry));
  }
  putHead(tx, { ...head, epoch: head.epoch || randomUUID(), length: head.length + entries.length });
}

export async function readEntries(tx: Transaction, slot: string, after?: Cursor): Promise<JournalPage> {
  let head = await tx.get<Head>(KEY.head(slot));
  if (head && after?.epoch === head.epoch && after.length > head.length && head.epoch) {
    // The store went back in time, to a backup or a server's last save. A new epoch makes every reader start over.
    head = { ...head, epoch: randomUUID() };
    putHead(tx, head);
  }
  const cursor = cursorOf(head);
  const start = after?.epoch === cursor.epoch ? after.length : 0;
  const keys = Array.from({ length: cursor.length - start }, (_, offset) => KEY.entry(slot, start + offset));
  const values = await tx.getBytes(keys);
  const entries = keys.map((key, index) => {
    const entry = decodeRecord<JournalEntry>(key, values[index]);
    if (!entry) throw damagedRecord(key);
    return entry;
  });
  return { cursor, entries };
}

/** Tells the session's engine to save these again if its history has them. The session stays as idle as it was. */
export async function noteCollected(tx: Transaction, slot: string, ids: string[], now: number): Promise<void> {
  const head = await tx.get<Head>(KEY.head(slot));
  if (head && ids.length > 0) appendEntries(tx, head, [{ kind: "collect", at: now, ids }]);
}

export async function bumpRevision(tx: Transaction, slot: string): Promise<void> {
  const head = await tx.get<Head>(KEY.head(slot));
  if (head) putHead(tx, head);
}

/** Every session, the longest idle first. One damaged head does not hide the others. */
export async function listHeads(backend: Backend): Promise<Head[]> {
  const heads: Head[] = [];
  for await (const [key, bytes] of valuesOf(backend, KEY.head())) {
    const head = isWholeRecord(bytes) && decodeRecord<Head>(key, bytes);
    if (head) heads.push(head);
  }
  return heads.sort((a, b) => a.activeAt - b.activeAt);
}
