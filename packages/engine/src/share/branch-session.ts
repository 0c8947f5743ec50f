import { type JournalEntry, pointersOf, type ShareEntry, type StoredItem } from "@contextclaw/core";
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

/** Whether the entry only says that the session may recall something. */
const isHolding = ({ kind }: JournalEntry): boolean => kind === "share" || kind === "brief";

/**
 * Starts a session with what another had decided and stored by then. The common history keeps its bytes, and so its
 * cache, its thinking and its pointers. Nothing that came later can be recalled, and a purge of one spares the other.
 */
export async function branchSession(store: Store, { from, to, at }: Branch): Promise<void> {
  const entries = (await store.readJournal(from)).entries.filter(
    (entry) => entry.kind === "preference" || (entry.at <= at && (isInherited(entry) || isHolding(entry))),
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

/** Lets a session recall all that another can. `relation` is what that other is to it. Nothing is shown to its model. */
export async function shareAll(
  store: Store,
  { to, ...link }: Pick<ShareEntry, "from" | "relation" | "at"> & { to: string },
) {
  const [offered, held] = await Promise.all([store.listItems(link.from), store.listItems(to)]);
  const has = new Set(held.map(({ id }) => id));
  const wanted = offered.flatMap(({ id }) => (has.has(id) ? [] : id));
  if (wanted.length === 0) return;
  const ids = await store.grant({ from: link.from, to, ids: wanted });
  await store.append(to, { entries: [{ kind: "share", ...link, ids }] });
}
