/** Originals and the references to them, inside a transaction. */
import { ContextClawError, checksumOf, type ItemInfo, type StoredItem } from "@contextclaw/core";
import {
  type Content,
  damagedRecord,
  decodeOriginal,
  encodeOriginal,
  KEY,
  type Reference,
  slotOf,
  type Tombstone,
} from "./format.ts";
import { bumpRevision } from "./sessions.ts";
import type { Grant, Lookup, Missing } from "./store.ts";
import type { Transaction } from "./transaction.ts";

export const infoOf = (id: string, { type, label, onlyCopy }: Reference): ItemInfo => ({ id, type, label, onlyCopy });

const damagedItem = (id: string) => new ContextClawError("DAMAGED_ITEM", `The stored original of ${id} is damaged.`);

/** `owners` are the slots whose purge takes the items away again. */
export async function saveItems(tx: Transaction, slot: string, items: StoredItem[], owners = [slot]): Promise<void> {
  const summed = items.map((item) => ({ ...item, checksum: checksumOf(item.original) }));
  await tx.getBytes(summed.flatMap(({ id, checksum }) => [KEY.reference(slot, id), KEY.content(checksum)]));
  for (const { id, type, label, onlyCopy, checksum, original } of summed) {
    const content = await tx.get<Content>(KEY.content(checksum));
    const key = KEY.original(content?.home ?? slot, checksum);
    const bytes = encodeOriginal(original);
    // Saving again also mends a copy that is damaged.
    const [stored] = content ? await tx.getBytes([key]) : [];
    if (!stored?.equals(bytes)) tx.writes.set(key, bytes);
    if (!content) tx.put<Content>(KEY.content(checksum), { home: slot, bytes: bytes.length, references: 0 });
    await addReference(tx, slot, id, { type, label, onlyCopy, checksum, owners });
  }
}

async function addReference(tx: Transaction, slot: string, id: string, added: Reference): Promise<void> {
  const held = await tx.get<Reference>(KEY.reference(slot, id));
  // Originals are addressed by their whole checksum, so a short id can only clash inside one session.
  if (held && held.checksum !== added.checksum)
    throw new ContextClawError("POINTER_COLLISION", `${id} already stands for other content in this session.`);
  const key = KEY.content(added.checksum);
  const content = await tx.get<Content>(key);
  if (!content) throw damagedRecord(key);
  if (!held) tx.put<Content>(key, { ...content, references: content.references + 1 });
  tx.put<Reference>(KEY.reference(slot, id), {
    ...(held ?? added),
    onlyCopy: added.onlyCopy || held?.onlyCopy === true,
    owners: [...new Set([...(held?.owners ?? []), ...added.owners])],
  });
  for (const owner of added.owners) if (owner !== slot) tx.put(KEY.loan(owner, `${slot}/${id}`), true);
}

export async function grantItems(tx: Transaction, { from, to, ids }: Grant): Promise<string[]> {
  const [lender, borrower] = [slotOf(from), slotOf(to)];
  await tx.getBytes(ids.flatMap((id) => [KEY.reference(lender, id), KEY.reference(borrower, id)]));
  const granted: string[] = [];
  for (const id of new Set(ids)) {
    const reference = await tx.get<Reference>(KEY.reference(lender, id));
    if (!reference) continue;
    // Touching each owner's head makes this conflict with a concurrent purge of it, so that one of the two runs again.
    for (const owner of reference.owners) await bumpRevision(tx, owner);
    await addReference(tx, borrower, id, reference);
    granted.push(id);
  }
  return granted;
}

export interface Removal {
  slot: string;
  id: string;
  reference: Reference;
  tombstone: Tombstone;
  now: number;
}

/** The original goes with its last reference. Resolves to its size if it went, else to 0. */
export async function removeReference(tx: Transaction, removal: Removal): Promise<number> {
  const { slot, id, reference, tombstone, now } = removal;
  tx.delete(KEY.reference(slot, id));
  tx.put<Tombstone>(KEY.tombstone(slot, id), tombstone);
  tx.put(KEY.buriedAt(slot), now);
  tx.put(KEY.unscrubbed(slot), now);
  for (const owner of reference.owners) if (owner !== slot) tx.delete(KEY.loan(owner, `${slot}/${id}`));

  const key = KEY.content(reference.checksum);
  const content = await tx.get<Content>(key);
  if (content && content.references > 1) {
    tx.put<Content>(key, { ...content, references: content.references - 1 });
    return 0;
  }
  tx.delete(key);
  tx.delete(KEY.original(content?.home ?? slot, reference.checksum));
  tx.put(KEY.unscrubbed(content?.home ?? slot), now);
  return content?.bytes ?? 0;
}

export async function lookUp(tx: Transaction, slot: string, id: string): Promise<Lookup> {
  const reference = await tx.get<Reference>(KEY.reference(slot, id));
  if (!reference) {
    const tombstone = await tx.get<Tombstone>(KEY.tombstone(slot, id));
    if (!tombstone) return { state: "unknown" };
    if (tombstone === "damaged") throw damagedItem(id);
    return tombstone === "collected" ? { state: "purged", collected: true } : { state: "purged" };
  }
  const { checksum } = reference;
  const keptBy = async (home = slot) =>
    decodeOriginal((await tx.getBytes([KEY.original(home, checksum)]))[0], checksum);
  // Tries the session's own keys first: most originals are there, and that spares a read of the content index.
  const original = (await keptBy(slot)) ?? (await keptBy((await tx.get<Content>(KEY.content(checksum)))?.home));
  if (!original) throw damagedItem(id);
  return { state: "found", item: { ...infoOf(id, reference), original } };
}

export async function findMissing(tx: Transaction, slot: string, ids: readonly string[]): Promise<Missing> {
  const references = await tx.getBytes(ids.map((id) => KEY.reference(slot, id)));
  const missing = ids.filter((_, at) => !references[at]);
  const tombstones = await tx.getBytes(missing.map((id) => KEY.tombstone(slot, id)));
  return { deleted: missing.filter((_, at) => tombstones[at]), unknown: missing.filter((_, at) => !tombstones[at]) };
}

export async function markLost(tx: Transaction, slot: string, ids: readonly string[], now: number): Promise<void> {
  const { unknown } = await findMissing(tx, slot, ids);
  for (const id of unknown) tx.put<Tombstone>(KEY.tombstone(slot, id), "collected");
  if (unknown.length > 0) tx.put(KEY.buriedAt(slot), now);
}
