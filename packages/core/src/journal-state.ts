import type {
  CompressionLevel,
  Decision,
  Fold,
  JournalEntry,
  RehydrateEntry,
  ShareEntry,
  SweepEntry,
} from "./journal.ts";
import { INDEX_OPENING } from "./pointer.ts";

/** What a journal adds up to. */
export class JournalState {
  /** The newest decision for each key. */
  readonly decisions = new Map<string, Decision>();
  /** The sweep with which each key first left. */
  readonly leftWith = new Map<string, SweepEntry>();
  /** For each key, the fold that the history of its newest decision came with. */
  readonly decidedOver = new Map<string, string | undefined>();
  /** By their ids, oldest first. */
  readonly folds = new Map<string, { fold: Fold; at: number; tail?: string }>();
  readonly droppedThinking = new Set<string>();
  /** When each key was last replaced or dropped. */
  readonly changedAt = new Map<string, number>();
  /** Inserted recalls, by the anchor that they follow. */
  readonly inserts = new Map<string, RehydrateEntry>();
  /** What other agents shared since an index was last inserted, oldest first. */
  waitingIndexes: readonly NonNullable<ShareEntry["index"]>[] = [];
  /** Originals that the store let go, and that were not saved again since. */
  readonly collected = new Set<string>();
  /** Originals that were saved for a brief. */
  readonly briefed = new Set<string>();
  readonly pins = new Set<string>();
  compression: CompressionLevel | undefined;
  /** The newest sweep that evicted anything. */
  lastSweep: SweepEntry | undefined;
  /** The newest sweep of all is compacted, as on a branch from long ago. The view that it made cannot be made again. */
  endsCompacted = false;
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
    const next = this.#copy();
    for (const entry of entries) next.add(entry);
    return next;
  }

  /** The decisions for a history that came with this fold. All others are in its text already, and their keys are off. */
  over(foldId: string, standing: Iterable<[anchor: string, insert: RehydrateEntry]>): JournalState {
    const next = this.#copy();
    for (const [key, over] of this.decidedOver) if (over !== foldId) next.decisions.delete(key);
    for (const [anchor, { over }] of this.inserts) if (over !== foldId) next.inserts.delete(anchor);
    for (const [anchor, insert] of standing) next.inserts.set(anchor, insert);
    return next;
  }

  #copy(): JournalState {
    const copyOf = (value: unknown) =>
      value instanceof Map ? new Map(value) : value instanceof Set ? new Set(value) : value;
    const fields = Object.entries(this).map(([name, value]) => [name, copyOf(value)]);
    return Object.assign(new JournalState(this.#observing), Object.fromEntries(fields));
  }

  add(entry: JournalEntry): void {
    if ("observed" in entry && entry.observed && !this.#observing) return;
    switch (entry.kind) {
      case "sweep":
        this.endsCompacted = entry.compacted !== undefined;
        if (entry.fold) {
          this.folds.delete(entry.fold.id);
          this.folds.set(entry.fold.id, { fold: entry.fold, at: entry.at, tail: entry.tail });
        }
        if (entry.decisions.length > 0 || entry.fold || entry.clearing || entry.compacted?.length) {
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
          this.decidedOver.set(decision.key, entry.over);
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
      case "brief":
        for (const id of entry.ids) this.briefed.add(id);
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
