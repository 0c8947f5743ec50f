/** Takes a session's name, and the names of what it lent, out of the records of its parent and its sub-agents. */
import type { JournalEntry } from "@contextclaw/core";
import { getIfWhole } from "./admin/survey.ts";
import { KEY, slotOf } from "./format.ts";
import { bumpRevision } from "./sessions.ts";
import type { Transaction } from "./transaction.ts";

/** The record in which the engine lists the files that other agents have let a session recall. */
const RECEIVED = "files-received";

/** Damaged entries are skipped, since a purge must work on a damaged store too. */
async function linksOf(tx: Transaction, slot: string) {
  const keys = await tx.keys(KEY.entry(slot));
  await tx.getBytes(keys);
  const links = [];
  for (const key of keys) {
    const entry = await getIfWhole<JournalEntry>(tx, key);
    if (entry?.kind === "share") links.push({ key, entry });
  }
  return links;
}

/** Both ends of a link record it, so the session's own journal names all that know of it. */
export async function unlinkSession(tx: Transaction, slot: string, now: number): Promise<void> {
  for (const other of new Set((await linksOf(tx, slot)).map(({ entry }) => slotOf(entry.from)))) {
    const links = (await linksOf(tx, other)).filter(({ entry }) => slotOf(entry.from) === slot);
    // What a parent lent ends with it. What a child handed back is the parent's own.
    for (const { key, entry } of links)
      tx.put<JournalEntry>(key, { ...entry, from: "", ...(entry.relation === "parent" && { index: undefined }) });
    if (links.length === 0) continue;
    await bumpRevision(tx, other);
    tx.put(KEY.unscrubbed(other), now);
  }
}

/** For loans that have ended. */
export async function forgetReceived(tx: Transaction, slot: string, ids: readonly string[]): Promise<void> {
  const key = KEY.record(slot, RECEIVED);
  const received = await getIfWhole<{ id: string }[]>(tx, key);
  const ended = new Set(ids);
  if (Array.isArray(received))
    tx.put(
      key,
      received.filter(({ id }) => !ended.has(id)),
    );
}
