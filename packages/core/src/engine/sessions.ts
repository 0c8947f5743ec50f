import { LRUCache } from "lru-cache";
import { Ledger } from "../history/ledger.ts";
import type { Scan } from "../history/scan-message.ts";
import type { JournalEntry } from "../journal.ts";
import type { SessionStatus } from "../report.ts";
import type { Cursor, Item, Store } from "../store/store.ts";
import type { OpenSession } from "./context.ts";

const MEGABYTE = 1024 ** 2;
const ENTRY_BYTES = 400;
const SCAN_BYTES = 1000;

/** This process's copy of one session's journal. */
export class LiveSession implements OpenSession {
  readonly id: string;
  entries: JournalEntry[] = [];
  ledger: Ledger;
  /** Whether the journal has ever been read. */
  loaded = false;
  status: SessionStatus | undefined;
  /** Thinking that was dropped while the store was away, and has yet to be recorded. */
  readonly unsavedDrops = new Set<string>();
  bytes = ENTRY_BYTES;
  #cursor: Cursor = { epoch: "", length: 0 };
  readonly #store: Store;
  readonly #observing: boolean;

  constructor(id: string, store: Store, observing: boolean) {
    this.id = id;
    this.#store = store;
    this.#observing = observing;
    this.ledger = new Ledger(observing);
  }

  /** Takes in what was written since, by any process. */
  async refresh(): Promise<void> {
    const { cursor, entries } = await this.#store.readJournal(this.id, this.#cursor);
    if (cursor.epoch !== this.#cursor.epoch && this.#cursor.length > 0) {
      this.entries = [];
      this.ledger = new Ledger(this.#observing);
      this.bytes = ENTRY_BYTES;
    }
    for (const entry of entries) {
      this.entries.push(entry);
      this.ledger.add(entry);
      this.bytes += ENTRY_BYTES + 2 * JSON.stringify(entry).length;
    }
    this.#cursor = cursor;
    this.loaded = true;
  }

  async refreshStatus(): Promise<void> {
    const stored = await this.#store.readStatus(this.id);
    if (stored && stored.at > (this.status?.at ?? -Infinity)) this.status = stored;
  }

  async append(entries: JournalEntry[], items?: Item[]): Promise<void> {
    await this.#store.append(this.id, { entries, items });
  }

  /** Appends unless another process has since the last refresh. Either way, the session is up to date afterwards. */
  async appendIfCurrent(entries: JournalEntry[], items: Item[]): Promise<boolean> {
    const written = await this.#store.append(this.id, { entries, items, ifAt: this.#cursor });
    await this.refresh();
    return written;
  }
}

/** The hot cache, and the order of work on each session. All of it can be rebuilt from the store and the history. */
export class Sessions {
  readonly #live = new LRUCache<string, LiveSession>({ max: 2000, maxSize: 48 * MEGABYTE });
  readonly #scans = new LRUCache<string, readonly Scan[]>({
    maxSize: 96 * MEGABYTE,
    sizeCalculation: (scans) => scans.reduce((sum, scan) => sum + SCAN_BYTES + 2 * scan.chars, 1),
  });
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #store: Store;
  readonly #observing: boolean;

  constructor(store: Store, observing: boolean) {
    this.#store = store;
    this.#observing = observing;
  }

  /** Runs `work` after all earlier work on the session. */
  exclusive<T>(id: string, work: (session: LiveSession) => Promise<T>): Promise<T> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(async () => {
      const session = this.#live.get(id) ?? new LiveSession(id, this.#store, this.#observing);
      try {
        return await work(session);
      } finally {
        // The cache takes a new size only with a new entry.
        this.#live.delete(id);
        this.#live.set(id, session, { size: session.bytes });
      }
    });
    const settled: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.#queues.get(id) === settled && this.#queues.delete(id),
    );
    this.#queues.set(id, settled);
    return result;
  }

  /** `exclusive`, on a journal that is up to date. */
  current<T>(id: string, work: (session: LiveSession) => Promise<T>): Promise<T> {
    return this.exclusive(id, async (session) => {
      await session.refresh();
      return work(session);
    });
  }

  purge(id: string): Promise<void> {
    return this.exclusive(id, async (session) => {
      this.#scans.delete(id);
      await this.#store.purge(id);
      await session.refresh();
      session.status = undefined;
    });
  }

  scansOf(id: string): readonly Scan[] {
    return this.#scans.get(id) ?? [];
  }

  keepScans(id: string, scans: readonly Scan[]): void {
    this.#scans.set(id, scans);
  }

  async idle(): Promise<void> {
    await Promise.all(this.#queues.values());
  }
}
