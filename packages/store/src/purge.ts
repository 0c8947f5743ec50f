import type { Backend } from "./backend.ts";
import { KEY, type Reference, slotOf } from "./format.ts";
import { removeReference } from "./items.ts";
import { noteCollected } from "./sessions.ts";
import { type Transaction, transact } from "./transaction.ts";
import { forgetReceived, unlinkSession } from "./unlink.ts";

/** Resolves to whether the store knew the session. Its text stays in the files until they are scrubbed. */
export function deleteSession(backend: Backend, slot: string, now: number): Promise<boolean> {
  return transact(backend, async (tx) => {
    const [head] = await tx.getBytes([KEY.head(slot)]);
    await revokeLoans(tx, slot, now);
    const references = await tx.list<Reference>(KEY.reference(slot));
    await tx.getBytes(references.map(([, { checksum }]) => KEY.content(checksum)));
    for (const [id, reference] of references)
      await removeReference(tx, { slot, id, reference, tombstone: "purged", now });
    if (head || tx.writes.size > 0) await forgetSession(tx, slot, now);
    return tx.writes.size > 0;
  });
}

/** Resolves to whether the store knew the session. */
export async function purgeSession(backend: Backend, sessionId: string, now: number): Promise<boolean> {
  const known = await deleteSession(backend, slotOf(sessionId), now);
  await scrubFiles(backend);
  if (known) await backend.removeCopies();
  return known;
}

/** Deletes all of a session but its references, loans and tombstones. */
export async function forgetSession(tx: Transaction, slot: string, now: number): Promise<void> {
  await unlinkSession(tx, slot, now);
  for (const prefix of [KEY.entry(slot), KEY.record(slot), KEY.setAside(slot)]) await tx.deleteAll(prefix);
  tx.delete(KEY.status(slot));
  tx.delete(KEY.head(slot));
  tx.put(KEY.unscrubbed(slot), now);
}

async function revokeLoans(tx: Transaction, owner: string, now: number): Promise<void> {
  const revoked = new Map<string, string[]>();
  for (const key of await tx.keys(KEY.loan(owner))) {
    const [slot = "", id = ""] = key.split("/").slice(-2);
    const reference = await tx.get<Reference>(KEY.reference(slot, id));
    const owners = reference?.owners.filter((other) => other !== owner) ?? [];
    tx.delete(key);
    if (!reference) continue;
    if (owners.length > 0) tx.put<Reference>(KEY.reference(slot, id), { ...reference, owners });
    else {
      await removeReference(tx, { slot, id, reference, tombstone: "purged", now });
      revoked.set(slot, [...(revoked.get(slot) ?? []), id]);
    }
  }
  for (const [slot, ids] of revoked) {
    await forgetReceived(tx, slot, ids);
    // A fork has the text in its own history, and its stubs must keep working.
    await noteCollected(tx, slot, ids, now);
  }
}

/** Takes deleted text out of the files, also where a process died before it could. */
export async function scrubFiles(backend: Backend, pause?: () => Promise<void>): Promise<void> {
  for (const [slot, markedAt] of await transact(backend, (tx) => tx.list<number>(KEY.unscrubbed()))) {
    await pause?.();
    await backend.scrub(KEY.data(slot));
    await backend.scrub(KEY.head(slot));
    const key = KEY.unscrubbed(slot);
    await transact(backend, async (tx) => (await tx.get<number>(key)) === markedAt && tx.delete(key), false);
  }
}
