/** Keeps a journal small. Once later folds have taken an old fold in, its index and the stubs that it took are never sent again. */
import type { JournalEntry, SweepEntry } from "../journal.ts";

/** A rewind or a branch that goes back no further than this many folds finds its requests as they were sent. */
const FOLDS_KEPT_WHOLE = 8;

/**
 * Smaller forms of old entries, by their place in the journal. A reader that still has the whole ones decides the same.
 * `inView` has the keys of the decisions in force, which a fold on an abandoned branch may have taken.
 */
export function compactJournal(
  entries: readonly JournalEntry[],
  observed: boolean,
  inView: ReadonlySet<string>,
): Map<number, SweepEntry> {
  const sweeps = [...entries.entries()].filter(
    (each): each is [number, SweepEntry] => each[1].kind === "sweep" && (each[1].observed ?? false) === observed,
  );
  const oldestKept = sweeps.filter(([, { fold }]) => fold?.index).at(-FOLDS_KEPT_WHOLE)?.[0] ?? 0;
  const compacted = new Map<number, SweepEntry>();
  const taken = new Set<string>();
  for (const [index, entry] of sweeps.filter(([index]) => index < oldestKept).reverse()) {
    for (const key of entry.fold?.index?.keys ?? []) if (!inView.has(key)) taken.add(key);
    const gone = entry.decisions.filter(({ key }) => taken.has(key));
    const droppedThinking = entry.droppedThinking.filter((key) => !taken.has(key));
    if (entry.compacted && gone.length === 0 && droppedThinking.length === entry.droppedThinking.length) continue;
    compacted.set(index, {
      ...entry,
      decisions: entry.decisions.filter(({ key }) => !taken.has(key)),
      droppedThinking,
      ...(entry.fold && { fold: { ...entry.fold, index: undefined } }),
      compacted: [...(entry.compacted ?? []), ...gone.map(({ key, tokens }): [string, number] => [key, tokens])],
    });
  }
  return compacted;
}
