import {
  compactJournal,
  type History,
  HistoryReader,
  type JournalEntry,
  JournalState,
  type Message,
  type PlanSession,
  type Scan,
  type SessionStatus,
  type StoredItem,
  scanAll,
} from "@contextclaw/core";
import type { Cursor, Store } from "@contextclaw/store";
import { LRUCache } from "lru-cache";
import { PointerWatch } from "./pointer-watch.ts";

const ENTRY_BYTES = 400;

function bytesOf(entry: JournalEntry): number {
  if (entry.kind !== "sweep") return ENTRY_BYTES + 2 * JSON.stringify(entry).length;
  const fold = entry.fold ? ENTRY_BYTES + 64 * entry.fold.ids.length + 6 * (entry.fold.index?.text.length ?? 0) : 0;
  return entry.decisions.reduce((sum, { text }) => sum + ENTRY_BYTES + 2 * text.length, ENTRY_BYTES + fold);
}

/** This process's copy of one session's journal. */
export class LiveSession implements PlanSession {
  readonly id: string;
  entries: JournalEntry[] = [];
  decided: JournalState;
  loaded = false;
  status: SessionStatus | undefined;
  readonly unsavedDrops = new Set<string>();
  readonly unshrinkable = new Set<string>();
  readonly pointers: PointerWatch;
  bytes = ENTRY_BYTES;
  #cursor: Cursor = { epoch: "", length: 0 };
  readonly #store: Store;
  readonly #observing: boolean;

  constructor(id: string, store: Store, observing: boolean) {
    this.id = id;
    this.#store = store;
    this.#observing = observing;
    this.decided = new JournalState(observing);
    this.pointers = new PointerWatch(id, store);
  }

  /** Takes in what was written since, by any process. */
  async refresh(): Promise<void> {
    const { cursor, entries } = await this.#store.readJournal(this.id, this.#cursor);
    if (cursor.epoch !== this.#cursor.epoch && this.#cursor.length > 0) {
      this.pointers.noteNewJournal();
      this.#startOver([]);
    }
    for (const entry of entries) this.#add(entry);
    this.#cursor = cursor;
    this.loaded = true;
  }

  async refreshStatus(): Promise<void> {
    const stored = await this.#store.readStatus(this.id);
    if (stored && stored.at > (this.status?.at ?? -Infinity)) this.status = stored;
  }

  async append(entries: JournalEntry[], items?: StoredItem[]): Promise<void> {
    await this.#store.append(this.id, { entries, items });
    for (const { id } of items ?? []) this.pointers.noteSaved(id);
  }

  /**
   * Appends unless another process has since the last refresh. Either way, the session is up to date afterwards. With
   * `keysInView`, the same write compacts the journal.
   */
  async appendIfCurrent(
    entries: JournalEntry[],
    items: StoredItem[],
    keysInView?: ReadonlySet<string>,
  ): Promise<boolean> {
    const compacted = keysInView && compactJournal([...this.entries, ...entries], this.#observing, keysInView);
    const written = await this.#store.append(this.id, { entries, items, compacted, ifAt: this.#cursor });
    if (written && compacted?.size) this.#startOver(this.entries.map((entry, index) => compacted.get(index) ?? entry));
    await this.refresh();
    return written;
  }

  #startOver(entries: JournalEntry[]): void {
    this.entries = [];
    this.decided = new JournalState(this.#observing);
    this.bytes = ENTRY_BYTES;
    for (const entry of entries) this.#add(entry);
  }

  #add(entry: JournalEntry): void {
    this.entries.push(entry);
    this.decided.add(entry);
    this.pointers.noteEntry(entry, this.decided);
    this.bytes += bytesOf(entry);
  }
}

const MEGABYTE = 1024 ** 2;
const SCAN_BYTES = 1000;

/** The hot cache, and the order of work on each session. All of it can be rebuilt from the store and the history. */
export class Sessions {
  readonly #live = new LRUCache<string, LiveSession>({ max: 500, maxSize: 48 * MEGABYTE });
  readonly #readers = new LRUCache<string, HistoryReader>({ maxSize: 96 * MEGABYTE });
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
      this.#readers.delete(id);
      await this.#store.purge(id);
      await session.refresh();
      session.status = undefined;
    });
  }

  /** Reads a session's history, working only on what has changed since the last time. */
  async readHistory(id: string, messages: readonly Message[]): Promise<History> {
    const last = this.#readers.get(id) ?? new HistoryReader();
    this.#readers.delete(id);
    const scans = await scanAll(messages, last.scans);
    const reader = last.continuesWith(scans) ? last : new HistoryReader();
    const history = reader.read(messages, scans);
    this.#readers.set(id, reader, { size: scans.reduce((sum, scan) => sum + SCAN_BYTES + 2 * scan.chars, 1) });
    return history;
  }

  /** The scans of the session's last request, while the hot cache has them. */
  scansOf(id: string): readonly Scan[] {
    return this.#readers.get(id)?.scans ?? [];
  }

  async idle(): Promise<void> {
    await Promise.all(this.#queues.values());
  }
}
