import type { ItemInfo, JournalEntry, SessionStatus, StoredItem } from "@contextclaw/core";

/** A place in a journal. `epoch` changes when the session is purged, and is "" while it has no journal. */
export interface Cursor {
  epoch: string;
  length: number;
}

export interface JournalPage {
  cursor: Cursor;
  /** Those after the cursor that was given, or all of them if its epoch is not the current one. */
  entries: JournalEntry[];
}

export interface Change {
  entries: JournalEntry[];
  items?: StoredItem[];
  /** Write only if the journal still ends here. */
  ifAt?: Cursor;
  /** Smaller forms of earlier entries, by their place. It needs `ifAt`. Those who have read them are not told. */
  compacted?: ReadonlyMap<number, JournalEntry>;
}

/** `collected`: the store let it go to stay in bounds, and nobody asked for that. */
export type Lookup =
  { state: "found"; item: StoredItem } | { state: "purged"; collected?: true } | { state: "unknown" };

/** Pointers that a session cannot redeem. */
export interface Missing {
  /** The store had them, and knows that they went. */
  deleted: string[];
  unknown: string[];
}

export interface Grant {
  from: string;
  to: string;
  ids: readonly string[];
}

/** Every method settles within a bound, and fails with a `ContextClawError` that names the cause. */
export interface Store {
  /** For people: a folder, a URL without its password, or "memory". */
  readonly location: string;
  readJournal(sessionId: string, after?: Cursor): Promise<JournalPage>;
  /** All or nothing, and durable once it resolves. Resolves to false if `ifAt` no longer holds. */
  append(sessionId: string, change: Change): Promise<boolean>;
  /** Finds only the session's own items and those shared with it. A damaged original rejects. */
  readItem(sessionId: string, id: string): Promise<Lookup>;
  /** In one trip, and without reading any original. */
  findMissing(sessionId: string, ids: readonly string[]): Promise<Missing>;
  /** Lets pointers that the store does not know answer "purged", since their originals were in a store that is gone. */
  markLost(sessionId: string, ids: readonly string[]): Promise<void>;
  /** All that the session may recall. */
  listItems(sessionId: string): Promise<ItemInfo[]>;
  /** Need not be durable. It also marks the session as active. */
  writeStatus(sessionId: string, status: SessionStatus): Promise<void>;
  readStatus(sessionId: string): Promise<SessionStatus | undefined>;
  listSessions(): Promise<string[]>;
  /** Forgets the session, in the proxy's files too. Its pointers then answer "purged". */
  purge(sessionId: string): Promise<void>;
  /**
   * Lets `to` recall items that `from` can, until the session that saved them is purged.
   * Resolves to the ids that were granted: those that `from` does not hold are left out.
   */
  grant(grant: Grant): Promise<string[]>;
  /** A small JSON value kept with the session under a name, or undefined. */
  readRecord(sessionId: string, name: string): Promise<unknown>;
  /** Atomic and durable. `update` may run more than once; returning undefined removes the record. */
  updateRecord(sessionId: string, name: string, update: (current: unknown) => unknown): Promise<void>;
  /** Finishes pending writes and lets go. A later call opens the store again. */
  close(): Promise<void>;
}

export interface Limits {
  quotaBytes?: number | undefined;
  maxAgeDays?: number | undefined;
}

/** Where a store is. */
export interface StoreAddress {
  /** "level" (the default), "memory" or a redis:// or rediss:// URL. */
  store?: string | undefined;
  storeDir?: string | undefined;
}

export interface StoreOptions extends StoreAddress, Limits {
  /** Hears of what the store does in the background: a lost only copy, a quota that cannot be met. */
  onWarning?: ((message: string) => void) | undefined;
  /** Tells how long sessions have been idle. */
  clock?: (() => number) | undefined;
  /** How long to wait for a lock or a server. */
  waitMs?: number | undefined;
}

/** One result of a health check. */
export interface Finding {
  ok: boolean;
  cause: string;
  fix?: string;
}
