import type { CompressionLevel, Decision, JournalEntry, RehydrateEntry, SweepEntry } from "./journal.ts";

/** What a journal adds up to. */
export class JournalState {
  /** The newest decision for each key. */
  readonly decisions = new Map<string, Decision>();
  /** The sweep with which each key first left. */
  readonly leftWith = new Map<string, SweepEntry>();
  readonly droppedThinking = new Set<string>();
  /** Inserted recalls, by the anchor that they follow. */
  readonly inserts = new Map<string, RehydrateEntry>();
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

  add(entry: JournalEntry): void {
    if ("observed" in entry && entry.observed && !this.#observing) return;
    switch (entry.kind) {
      case "sweep":
        if (entry.decisions.length > 0) {
          this.sweeps += 1;
          this.lastSweep = entry;
        }
        for (const key of entry.droppedThinking) this.droppedThinking.add(key);
        for (const decision of entry.decisions) {
          if (!this.decisions.has(decision.key)) this.leftWith.set(decision.key, entry);
          this.decisions.set(decision.key, decision);
        }
        break;
      case "release":
        for (const key of entry.keys) this.decisions.delete(key);
        break;
      case "rehydrate":
        if (entry.anchor) this.inserts.set(entry.anchor, entry);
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
