import { randomUUID } from "node:crypto";
import { type JournalEntry, plural, pointersOf } from "@contextclaw/core";
import { getIfWhole, isRecallable, listSlots, surveyItems, surveyRecords } from "./admin/survey.ts";
import type { Backend } from "./backend.ts";
import { type Content, type Head, KEY, lastPartOf, type Reference, slotIn } from "./format.ts";
import { removeReference } from "./items.ts";
import { withBackend } from "./open-store.ts";
import { noteCollected, putHead } from "./sessions.ts";
import type { StoreOptions } from "./store.ts";
import { type Transaction, transact } from "./transaction.ts";

/** Saves what can be saved. What cannot be read is set aside, never deleted. Resolves to what it did, in sentences. */
export function repairStore(options: StoreOptions): Promise<string[]> {
  return withBackend(options, async (backend) => {
    const now = (options.clock ?? Date.now)();
    const done = await backend.salvage();
    const slots = await listSlots(backend);
    const homes = await transact(backend, (tx) => findOriginals(tx, slots));
    const checksums = new Map([...homes.keys()].map((checksum) => [`cc_${checksum.slice(0, 12)}`, checksum]));

    let mended = 0;
    for (const slot of slots)
      if (await transact(backend, (tx) => mendSession(tx, { slot, checksums, now, lostWrites: done.length > 0 })))
        mended++;
    const recounted = await transact(backend, async (tx) => recount(tx, await listSlotsWith(tx, slots)));
    let lost = 0;
    for (const slot of slots) lost += await releaseDamaged(backend, slot, now);

    if (mended > 0) done.push(`Rebuilt the records of ${plural(mended, "session")} from their readable parts.`);
    if (recounted > 0) done.push(`Corrected the index of ${plural(recounted, "original")}.`);
    if (lost > 0)
      done.push(`Set aside ${plural(lost, "damaged original")}. A session whose history has them saves them again.`);
    return done;
  });
}

/** With the sessions that have begun since the repair did. */
const listSlotsWith = async (tx: Transaction, slots: string[]): Promise<string[]> => [
  ...new Set([...slots, ...(await tx.keys(KEY.head())).map(slotIn)]),
];

/** The home of each original, by checksum. */
async function findOriginals(tx: Transaction, slots: string[]): Promise<Map<string, string>> {
  const homes = new Map<string, string>();
  for (const slot of slots) for (const key of await tx.keys(KEY.original(slot))) homes.set(lastPartOf(key), slot);
  return homes;
}

async function setAside(tx: Transaction, slot: string, key: string): Promise<void> {
  const [bytes] = await tx.getBytes([key]);
  if (bytes) tx.writes.set(KEY.setAside(slot, key), bytes);
  tx.delete(key);
}

interface Mending {
  slot: string;
  /** Of the originals that exist, by pointer id. */
  checksums: Map<string, string>;
  now: number;
  /** The medium was damaged, so records may be gone without a trace. */
  lostWrites: boolean;
}

/** Resolves to whether anything was wrong. */
async function mendSession(tx: Transaction, { slot, checksums, now, lostWrites }: Mending): Promise<boolean> {
  const { head, damaged, entries, brokenJournal } = await surveyRecords(tx, slot);
  if (!brokenJournal && damaged.length === 0 && !lostWrites) return false;
  const journal: JournalEntry[] = [];
  for (const key of entries) journal.push((await tx.get<JournalEntry>(key)) as JournalEntry);
  for (const key of damaged) await setAside(tx, slot, key);
  if (brokenJournal || damaged.includes(KEY.head(slot)))
    rewriteJournal(tx, { slot, revision: 0, activeAt: now, ...head }, entries, journal);

  const unreadable = damaged.filter((key) => key.startsWith(KEY.reference(slot))).map(lastPartOf);
  const missing: string[] = [];
  for (const id of new Set([...unreadable, ...savedIds(journal)])) {
    if (await tx.get(KEY.reference(slot, id))) continue;
    if (!unreadable.includes(id) && (await tx.get(KEY.tombstone(slot, id)))) continue;
    const checksum = checksums.get(id);
    // What it was is no longer known, so it is kept as carefully as an only copy.
    const recovered = { type: "tool-generic", label: "recovered", onlyCopy: true, owners: [slot] } as const;
    if (checksum) tx.put(KEY.reference(slot, id), { ...recovered, checksum });
    else missing.push(id);
  }
  await noteCollected(tx, slot, missing, now);
  return tx.writes.size > 0;
}

function rewriteJournal(
  tx: Transaction,
  head: Omit<Head, "epoch" | "length">,
  keys: string[],
  journal: JournalEntry[],
) {
  for (const key of keys) tx.delete(key);
  for (const [index, entry] of journal.entries()) tx.put(KEY.entry(head.slot, index), entry);
  putHead(tx, { ...head, epoch: journal.length > 0 ? randomUUID() : "", length: journal.length });
}

const savedIds = (journal: JournalEntry[]): string[] =>
  journal.filter(({ kind }) => kind === "sweep" || kind === "admit").flatMap(pointersOf);

/** In one transaction, since a count that is too low would let an original go while a session still refers to it. */
async function recount(tx: Transaction, slots: string[]): Promise<number> {
  const indexed = await tx.keys(KEY.content());
  await tx.getBytes(indexed);
  const counts = new Map(indexed.map((key) => [lastPartOf(key), 0]));
  for (const slot of slots)
    for (const [, { checksum }] of await tx.list<Reference>(KEY.reference(slot)))
      counts.set(checksum, (counts.get(checksum) ?? 0) + 1);

  const homes = await findOriginals(tx, slots);
  let corrected = 0;
  for (const checksum of new Set([...counts.keys(), ...homes.keys()])) {
    const [key, references] = [KEY.content(checksum), counts.get(checksum) ?? 0];
    const stored = await getIfWhole<Content>(tx, key);
    const home = homes.get(checksum) ?? stored?.home ?? slots[0] ?? "";
    if (references > 0 && stored?.references === references && stored.home === home) continue;
    corrected++;
    if (references === 0) {
      await setAside(tx, home, KEY.original(home, checksum));
      tx.delete(key);
    } else {
      const [bytes] = await tx.getBytes([KEY.original(home, checksum)]);
      tx.put<Content>(key, { home, bytes: bytes?.length ?? 0, references });
    }
  }
  return corrected;
}

async function releaseDamaged(backend: Backend, slot: string, now: number): Promise<number> {
  const { damaged } = await surveyItems(backend, slot);
  return transact(backend, async (tx) => {
    const ids: string[] = [];
    for (const id of damaged) {
      const reference = await tx.get<Reference>(KEY.reference(slot, id));
      if (!reference || (await isRecallable(tx, slot, id))) continue;
      const content = await tx.get<Content>(KEY.content(reference.checksum));
      await setAside(tx, slot, KEY.original(content?.home ?? slot, reference.checksum));
      await removeReference(tx, { slot, id, reference, tombstone: "damaged", now });
      ids.push(id);
    }
    await noteCollected(tx, slot, ids, now);
    return ids.length;
  });
}
