import type { History } from "../history/history.ts";
import type { JournalState } from "../journal-state.ts";
import type { SessionStatus } from "../report.ts";

/** Names the end of a history, or of its first `length` messages. */
export const tailOf = ({ scans }: History, length = scans.length): string =>
  `${length}:${scans[length - 1]?.signature}`;

const lengthAt = (tail = ""): number => Number.parseInt(tail, 10);
export const continues = (history: History, tail?: string): boolean => tailOf(history, lengthAt(tail)) === tail;

/**
 * The keys of new items that an old decision would catch. After a compaction or a rewind a model often takes the same
 * steps again, and what it has just read then has the content and the following reply of something long evicted.
 */
export function repeatedKeys(history: History, decided: JournalState, previous: SessionStatus | undefined): string[] {
  if (!previous || !continues(history, previous.tail)) return [];
  const length = lengthAt(previous.tail);
  const lastKnownReply = history.replies.findLast((index) => index < length) ?? -1;
  const firstNew = history.items.findLastIndex((item) => item.message <= lastKnownReply) + 1;
  return history.items.slice(firstNew).flatMap(({ key = "", slot }) => {
    const sweep = !slot.isStub && decided.decisions.has(key) && decided.leftWith.get(key);
    // A history that holds the sweep's own is no repeat: the host went back to that branch, or another engine was ahead.
    return sweep && sweep.at <= previous.at && !continues(history, sweep.tail) ? key : [];
  });
}
