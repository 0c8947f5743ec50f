import type { Item, JournalEntry, Store } from "@contextclaw/core";
import type { Exchange } from "./lineage.ts";

const INHERITED: JournalEntry["kind"][] = ["sweep", "release", "admit", "rehydrate", "substitute", "preference"];

function pointersOf(entry: JournalEntry): string[] {
  if ("observed" in entry && entry.observed) return [];
  if (entry.kind === "sweep") return entry.decisions.map((decision) => decision.id);
  return "id" in entry && entry.id ? [entry.id] : [];
}

/**
 * Starts a session with what had been decided when `parent` was sent. The shared history then keeps its bytes, and
 * so its cache and its thinking, and nothing that the other branch stored later can be recalled.
 */
export async function forkSession(store: Store, parent: Exchange, sessionId: string): Promise<void> {
  const journal = await store.readJournal(parent.sessionId);
  const entries = journal.entries.filter((entry) => entry.at <= parent.decidedAt && INHERITED.includes(entry.kind));
  if (entries.length === 0) return;
  const items: Item[] = [];
  const collected: string[] = [];
  for (const id of new Set(entries.flatMap(pointersOf))) {
    const lookup = await store.readItem(parent.sessionId, id);
    if (lookup.state === "found") items.push(lookup.item);
    else collected.push(id);
  }
  if (collected.length > 0) entries.push({ kind: "collect", at: parent.decidedAt, ids: collected });
  await store.append(sessionId, { entries, items });
}
