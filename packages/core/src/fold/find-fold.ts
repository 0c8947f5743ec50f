/** Which stored fold holds for a history, and which of its messages that fold stands for. */
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import type { Step } from "../history/steps.ts";
import type { Fold } from "../journal.ts";
import type { JournalState } from "../journal-state.ts";
import type { Report } from "../report.ts";

/** A fold, laid over one history. */
export interface Folding {
  fold: Fold;
  /** The message that its call and result stand before. */
  before: number;
  /** 1 for each message that it stands for. */
  gone: Uint8Array;
  /** What stays of all before its place, and where the rest of the history's items and steps begin. */
  staying: { items: Item[]; steps: Step[] };
  rest: { item: number; step: number };
  /** What is gone, at its original size. */
  cold: Report["cold"];
  /** Of this fold and all that it has taken in. */
  signatures: Set<number>;
  ids: Set<string>;
}

/** The signatures of the replies on both sides of a place. */
export const anchorAt = ({ scans, replies }: History, reply: number): string =>
  `${scans[replies[reply - 1] ?? -1]?.signature}${scans[replies[reply] ?? -1]?.signature}`;

/**
 * Finds the reply that a fold stands before. That is where it was made, unless the host has cut or filled the start of
 * the history. Of several likely places the first counts, so that the fold takes least and stays where it is.
 */
export function createPlaceFinder(history: History): (fold: Fold) => number | undefined {
  let places: Map<string, number> | undefined;
  return ({ anchor, place }) => {
    const expected = place.replies - (history.missing?.replies ?? 0);
    if (anchorAt(history, expected) === anchor) return expected;
    places ??= new Map([...history.replies.keys()].reverse().map((reply) => [anchorAt(history, reply), reply]));
    return places.get(anchor);
  };
}

/** A fold and those that it has taken in, newest first. */
function* lineOf(fold: Fold, folds: JournalState["folds"]): Generator<Fold> {
  for (let each: Fold | undefined = fold; each; each = folds.get(each.parent ?? "")?.fold) yield each;
}

/** `kept` names a signature once for each such step that stays. A fold takes the older of two equal steps first. */
export function stepsTaken(steps: Step[], signatures: ReadonlySet<number>, kept: number[]): Set<Step> {
  const left = new Map<number, number>();
  for (const signature of kept) left.set(signature, (left.get(signature) ?? 0) + 1);
  const taken = new Set<Step>();
  for (const step of steps.toReversed()) {
    const toKeep = left.get(step.signature) ?? 0;
    if (toKeep > 0) left.set(step.signature, toKeep - 1);
    else if (signatures.has(step.signature)) taken.add(step);
  }
  return taken;
}

/** The last one for each history. Its items stay the same list for as long as the history only grows. */
const foldings = new WeakMap<Item[], Folding>();

/** Only steps whose content the fold has saved go, so a step that the host has since changed or added stays in view. */
export function layOver(history: History, fold: Fold, before: number, folds: JournalState["folds"]): Folding {
  const known = foldings.get(history.items);
  if (known?.fold === fold && known.before === before) return known;
  const line = [...lineOf(fold, folds)];
  const signatures = new Set(line.flatMap(({ steps }) => steps));
  const steps = history.steps.filter(({ messages }) => (messages[0] ?? 0) < before);
  const taken = stepsTaken(
    steps.filter(({ last }) => last < before),
    signatures,
    fold.kept,
  );
  const gone = new Uint8Array(before);
  const cold: Report["cold"] = {};
  for (const step of taken) {
    for (const index of step.messages) gone[index] = 1;
    for (const { what, slot } of step.items) {
      const tally = cold[what.type] ?? { items: 0, tokens: 0 };
      tally.items += 1;
      tally.tokens += slot.tokens;
      cold[what.type] = tally;
    }
  }
  const items = history.items.filter(({ message }) => message < before);
  const folding: Folding = {
    fold,
    before,
    gone,
    staying: { items: items.filter(({ message }) => !gone[message]), steps: steps.filter((step) => !taken.has(step)) },
    rest: { item: items.length, step: steps.length },
    cold,
    signatures,
    ids: new Set(line.flatMap(({ ids }) => ids)),
  };
  foldings.set(history.items, folding);
  return folding;
}

/** The history without the items and steps that are folded. Its messages keep their indexes. */
export function unfoldedPart(history: History, folding: Folding | undefined): History {
  if (!folding) return history;
  const { staying, rest } = folding;
  return {
    ...history,
    items: staying.items.concat(history.items.slice(rest.item)),
    steps: staying.steps.concat(history.steps.slice(rest.step)),
  };
}

/** The fold whose call and result came with the messages, because they are the engine's own output. */
export interface CarriedFold {
  fold: Fold;
  before: number;
}

interface Search {
  carried?: CarriedFold;
  /** Whether a fold that was made at this time may hold. By default any may. */
  mayHold?(fold: Fold, at: number): boolean;
}

/** The newest fold that has its place in this history. */
export function findFold(
  history: History,
  { folds }: JournalState,
  { carried, mayHold = () => true }: Search = {},
): Folding | undefined {
  const placeOf = createPlaceFinder(history);
  for (const { fold, at } of [...folds.values()].reverse()) {
    if (fold.id === carried?.fold.id) break;
    const before = mayHold(fold, at) ? history.replies[placeOf(fold) ?? -1] : undefined;
    if (before === undefined) continue;
    // Steps that the messages lack must be in the fold that stands for them.
    if (carried && ![...lineOf(fold, folds)].some(({ id }) => id === carried.fold.id)) continue;
    if (fold.index) return layOver(history, fold, before, folds);
  }
  return carried && layOver(history, carried.fold, carried.before, folds);
}
