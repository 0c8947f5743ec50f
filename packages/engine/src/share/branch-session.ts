import { type JournalEntry, pointersOf, type StoredItem } from "@contextclaw/core";
import type { Store } from "@contextclaw/store";
import { storedItem } from "./results.ts";

export interface Branch {
  from: string;
  to: string;
  /** When the last request that the two have in common was made. */
  at: number;
}

/** Whether the entry shapes the history, and so holds for any session that starts with that history. */
export const isInherited = ({ kind }: JournalEntry): boolean =>
  ["sweep", "release", "admit", "rehydrate", "substitute", "preference"].includes(kind);

/**
 * Starts a session with what another had decided and stored by then. The common history keeps its bytes, and so its
 * cache, its thinking and its pointers. Nothing that came later can be recalled, and a purge of one spares the other.
 */
export async function branchSession(store: Store, { from, to, at }: Branch): Promise<void> {
  const entries = (await store.readJournal(from)).entries.filter(
    (entry) => entry.kind === "preference" || (entry.at <= at && (isInherited(entry) || entry.kind === "share")),
  );
  if (entries.length === 0) return;
  const items: StoredItem[] = [];
  const lost: string[] = [];
  for (const id of new Set(entries.flatMap(pointersOf))) {
    const item = await storedItem(store, from, id);
    if (item) items.push(item);
    else lost.push(id);
  }
  if (lost.length > 0) entries.push({ kind: "collect", at, ids: lost });
  await store.append(to, { entries, items });
}
