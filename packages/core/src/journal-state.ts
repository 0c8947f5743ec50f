import type { CompressionLevel, Decision, JournalEntry, RehydrateEntry, ShareEntry, SweepEntry } from "./journal.ts";
import { INDEX_OPENING } from "./pointer.ts";

/** What a journal adds up to. */
export class JournalState {
  /** The newest decision for each key. */
  readonly decisions = new Map<string, Decision>();
  /** The sweep with which each key first left. */
  readonly leftWith = new Map<string, SweepEntry>();
  readonly droppedThinking = new Set<string>();
  /** When each key was last replaced or dropped. */
  readonly changedAt = new Map<string, number>();
  /** Inserted recalls, by the anchor that they follow. */
  readonly inserts = new Map<string, RehydrateEntry>();
  /** What other agents shared since an index was last inserted, oldest first. */
  waitingIndexes: readonly NonNullable<ShareEntry["index"]>[] = [];
  /** Originals that the store let go, and that were not saved again since. */
  readonly collected = new Set<string>();
  readonly pins = new Set<string>();
  compression: CompressionLevel | undefined;
  /** The newest sweep that evicted anything. */
  lastSweep: SweepEntry | undefined;
  sweeps = 0;
  recalls = 0;
  readonly #observing: boolean;

  /** Entries made under `observe` were never sent, and count only while it is on. */
  constructor(observing: boolean) {
    this.#observing = observing;
  }

  /** The state with these entries added. This one stays as it is. */
  after(entries: readonly JournalEntry[]): JournalState {
    if (entries.length === 0) return this;
    const copyOf = (value: unknown) =>
      value instanceof Map ? new Map(value) : value instanceof Set ? new Set(value) : value;
    const fields = Object.entries(this).map(([name, value]) => [name, copyOf(value)]);
    const next: JournalState = Object.assign(new JournalState(this.#observing), Object.fromEntries(fields));
    for (const entry of entries) next.add(entry);
    return next;
  }

  add(entry: JournalEntry): void {
    if ("observed" in entry && entry.observed && !this.#observing) return;
    switch (entry.kind) {
      case "sweep":
        if (entry.decisions.length > 0) {
          this.sweeps += 1;
          this.lastSweep = entry;
        }
        for (const key of entry.droppedThinking) {
          this.droppedThinking.add(key);
          this.changedAt.set(key, entry.at);
        }
        for (const decision of entry.decisions) {
          if (!this.decisions.has(decision.key)) this.leftWith.set(decision.key, entry);
          this.decisions.set(decision.key, decision);
          this.changedAt.set(decision.key, entry.at);
        }
        break;
      case "release":
        for (const key of entry.keys) this.decisions.delete(key);
        break;
      case "rehydrate":
        if (entry.anchor) this.inserts.set(entry.anchor, entry);
        if (entry.text.startsWith(INDEX_OPENING)) this.waitingIndexes = [];
        break;
      case "share":
        if (entry.index) this.waitingIndexes = [...this.waitingIndexes, entry.index];
        break;
      case "recall":
        this.recalls += 1;
        break;
      case "preference":
        if (entry.compression !== undefined) this.compression = entry.compression ?? undefined;
        if (entry.pin) this.pins.add(entry.pin);
        if (entry.unpin) this.pins.delete(entry.unpin);
        break;
      case "collect":
        for (const id of entry.ids) this.collected.add(id);
        break;
      case "restore":
        for (const id of entry.ids) this.collected.delete(id);
        break;
    }
  }
}
