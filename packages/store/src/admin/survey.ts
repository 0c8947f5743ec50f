/** What the check and the repair both look for. */
import { isContextClawError } from "@contextclaw/core";
import { type Backend, END_OF_PREFIX } from "../backend.ts";
import { decodeRecord, type Head, isWholeRecord, KEY, lastPartOf, type Reference, slotIn } from "../format.ts";
import { lookUp } from "../items.ts";
import { pagesOf, type Transaction, transact } from "../transaction.ts";

/** Every slot that has a head or any data. */
export async function listSlots(backend: Backend): Promise<string[]> {
  const slots = new Set<string>();
  for await (const keys of pagesOf(backend, KEY.head())) for (const key of keys) slots.add(slotIn(key));
  for (let after: string | undefined; ; ) {
    const [key] = await transact(backend, (tx) => tx.keys(KEY.data(), { after, limit: 1 }));
    const slot = key?.split("/")[1];
    if (slot === undefined) return [...slots];
    slots.add(slot);
    after = KEY.data(slot) + END_OF_PREFIX;
  }
}

export async function getIfWhole<T>(tx: Transaction, key: string): Promise<T | undefined> {
  const [bytes] = await tx.getBytes([key]);
  return bytes && isWholeRecord(bytes) ? decodeRecord<T>(key, bytes) : undefined;
}

async function damagedAmong(tx: Transaction, keys: string[]): Promise<string[]> {
  const values = await tx.getBytes(keys);
  return keys.filter((_, index) => values[index] && !isWholeRecord(values[index]));
}

export interface Survey {
  head: Head | undefined;
  /** Keys of the records that fail their checksum. */
  damaged: string[];
  /** Keys of the journal's readable entries, in order. */
  entries: string[];
  /** The head and the entries do not agree. */
  brokenJournal: boolean;
}

export async function surveyRecords(tx: Transaction, slot: string): Promise<Survey> {
  const head = await getIfWhole<Head>(tx, KEY.head(slot));
  const keys = [KEY.head(slot), KEY.status(slot), KEY.buriedAt(slot), KEY.unscrubbed(slot)];
  const kinds = [KEY.entry, KEY.record, KEY.reference, KEY.tombstone];
  const listed = await Promise.all(kinds.map((kind) => tx.keys(kind(slot))));
  const damaged = await damagedAmong(tx, [...keys, ...listed.flat()]);
  const entries = (listed[0] ?? []).filter((key) => !damaged.includes(key));
  const brokenJournal =
    entries.length !== (head?.length ?? 0) || entries.some((key, index) => key !== KEY.entry(slot, index));
  return { head, damaged, entries, brokenJournal };
}

export async function isRecallable(tx: Transaction, slot: string, id: string): Promise<boolean> {
  try {
    // A recall can do without the index entry, but the next save or removal cannot.
    const reference = await tx.get<Reference>(KEY.reference(slot, id));
    if (reference) await tx.get(KEY.content(reference.checksum));
    // An id that was just listed is "purged" if it has gone since, and "unknown" only through damage.
    return (await lookUp(tx, slot, id)).state !== "unknown";
  } catch (error) {
    // Other errors come from the disk or the server, and are rethrown for the backend to describe.
    if (isContextClawError(error) && ["DAMAGED_ITEM", "STORE_CORRUPT"].includes(error.code)) return false;
    throw error;
  }
}

/** Reads every original of a session against its checksum. */
export async function surveyItems(backend: Backend, slot: string): Promise<{ items: number; damaged: string[] }> {
  const survey = { items: 0, damaged: [] as string[] };
  for await (const keys of pagesOf(backend, KEY.reference(slot), 50)) {
    const damaged = await transact(backend, async (tx) => {
      const ids: string[] = [];
      await tx.getBytes(keys);
      for (const id of keys.map(lastPartOf)) if (!(await isRecallable(tx, slot, id))) ids.push(id);
      return ids;
    });
    survey.items += keys.length;
    survey.damaged.push(...damaged);
  }
  return survey;
}
