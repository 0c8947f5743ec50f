import { type JournalEntry, type ModelOverrides, messageOf, type SessionStatus } from "@contextclaw/core";
import { type Cursor, openStore, type Store } from "@contextclaw/store";
import { findStores } from "../sources/find-stores.ts";
import type { Warn } from "../sources/source.ts";
import type { LedgerOptions } from "./build-ledger.ts";

export interface JournalOptions {
  /** Without either, all stores on this machine are asked. An open store stays its owner's to close. */
  store?: string | Store;
  storeDir?: string;
  onWarning?: Warn;
}

/** What an engine has kept about a session. */
export interface EngineRecord {
  journal: JournalEntry[];
  status?: SessionStatus;
  store: Store;
  location: string;
}

/** What a ledger needs of a record. The user's `models` setting wins over the one that the engine ran with. */
export const ledgerOptionsOf = (
  { journal, status }: Partial<EngineRecord> = {},
  models?: ModelOverrides,
): LedgerOptions => ({
  journal,
  models: { ...status?.models, ...models },
  tokenBudget: status?.tokenBudget,
  skipsIdle: status?.skipsIdle,
  canRecall: status?.report.waiting?.reason !== "no-recall-tool" || journal?.some(({ kind }) => kind === "sweep"),
});

export interface Journals {
  /** Undefined if no engine knows the session. A store that fails gives a warning, never an error. */
  read(sessionId: string): Promise<EngineRecord | undefined>;
  /** Whether the last `read` left out a store that failed. */
  readonly incomplete: boolean;
  close(): Promise<void>;
}

/** Waiting for a locked store once for each of many sessions would take minutes. */
const RETRY_MS = 30_000;
const SEARCH_MS = 2000;

/** Reads only, and creates no store. A second read of the same session fetches just what is new. */
export function openJournals({ store, storeDir, onWarning }: JournalOptions = {}): Journals {
  const stores = new Map<string, { store: Store; failedAt?: number }>();
  if (typeof store === "object") stores.set("", { store });
  let searchedAt = 0;
  let latest: { store: Store; sessionId: string; cursor: Cursor; journal: JournalEntry[] } | undefined;
  let incomplete = false;

  async function search(): Promise<void> {
    if (typeof store === "object" || Date.now() - searchedAt < SEARCH_MS) return;
    searchedAt = Date.now();
    for (const place of store || storeDir ? [{ store, storeDir, location: "" }] : findStores()) {
      if (!stores.has(place.location))
        stores.set(place.location, { store: openStore({ store: place.store, storeDir: place.storeDir }) });
    }
  }

  async function readFrom(from: Store, sessionId: string): Promise<EngineRecord | undefined> {
    const known = latest?.store === from && latest.sessionId === sessionId ? latest : undefined;
    const { cursor, entries } = await from.readJournal(sessionId, known?.cursor);
    const journal = known?.cursor.epoch === cursor.epoch ? known.journal.concat(entries) : entries;
    const status = await from.readStatus(sessionId);
    if (!status && journal.length === 0) return undefined;
    latest = { store: from, sessionId, cursor, journal };
    return { journal, status, store: from, location: from.location };
  }

  return {
    get incomplete() {
      return incomplete;
    },
    async read(sessionId) {
      await search();
      for (const entry of stores.values()) {
        if (Date.now() - (entry.failedAt ?? 0) < RETRY_MS) continue;
        try {
          const record = await readFrom(entry.store, sessionId);
          entry.failedAt = undefined;
          if (record) return record;
        } catch (error) {
          if (!entry.failedAt) onWarning?.(`the engine's figures are left out: ${messageOf(error)}`);
          entry.failedAt = Date.now();
        }
      }
      incomplete = [...stores.values()].some(({ failedAt }) => failedAt);
      return undefined;
    },
    async close() {
      if (typeof store !== "object") await Promise.all([...stores.values()].map((entry) => entry.store.close()));
    },
  };
}
