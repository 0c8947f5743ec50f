import { Ledger } from "../history/ledger.ts";
import type { JournalEntry } from "../journal.ts";
import type { SessionStatus } from "../report.ts";
import type { Cursor, Item, Store } from "../store/store.ts";
import type { OpenSession } from "./context.ts";

const ENTRY_BYTES = 400;

function bytesOf(entry: JournalEntry): number {
  if (entry.kind !== "sweep") return ENTRY_BYTES + 2 * JSON.stringify(entry).length;
  return entry.decisions.reduce((sum, { text }) => sum + ENTRY_BYTES + 2 * text.length, ENTRY_BYTES);
}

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
      this.bytes += bytesOf(entry);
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
