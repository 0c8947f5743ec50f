import { LRUCache } from "lru-cache";
import { type History, HistoryReader } from "../history/read-history.ts";
import { scanAll } from "../history/scan-all.ts";
import type { Scan } from "../history/scan-message.ts";
import type { Message } from "../messages.ts";
import type { Store } from "../store/store.ts";
import { LiveSession } from "./live-session.ts";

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
