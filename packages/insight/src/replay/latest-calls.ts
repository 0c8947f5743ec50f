import type { Ledger, LedgerCall } from "../ledger/ledger.ts";
import type { Session } from "../session.ts";

/** A session, and those of its calls that are replayed: its last ones. */
export interface Excerpt {
  session: Session;
  ledger: Ledger;
  calls: readonly LedgerCall[];
}

/** The engine replays this many calls in a few seconds. */
export const REPLAYED_CALLS = 5000;

/** A call takes longer the more history it has, so it counts once more for every so many messages. */
const MESSAGES_PER_CALL = 1000;

const weightOf = ({ message }: LedgerCall): number => 1 + Math.floor(message / MESSAGES_PER_CALL);
const lastAt = ({ calls }: Excerpt): number => calls.at(-1)?.at ?? 0;
const newestFirst = (a: Excerpt, b: Excerpt): number =>
  lastAt(b) - lastAt(a) || a.session.id.localeCompare(b.session.id);

/** Keeps the newest of any number of sessions, in whatever order they come. Advice should fit today's set-up. */
export class LatestCalls {
  readonly #most: number;
  #kept: Excerpt[] = [];
  /** In all that was offered. */
  offered = 0;

  constructor(most = REPLAYED_CALLS) {
    this.#most = most;
  }

  add(session: Session, ledger: Ledger): void {
    const last = ledger.calls.at(-1);
    if (!last) return;
    this.offered += ledger.calls.length;
    // In a very large transcript, the older stretches have lost the text that a change would remove.
    const abridged = session.stretches.findLastIndex(({ messages }) => messages.some(({ omitted }) => omitted));
    const calls = ledger.calls.filter(({ stretch }) => stretch > abridged || stretch === last.stretch);
    this.#kept.push({ session, ledger, calls });
    if (Number.isFinite(this.#most)) this.#kept = this.excerpts;
  }

  /** Newest first. */
  get excerpts(): Excerpt[] {
    let room = this.#most;
    return this.#kept.toSorted(newestFirst).flatMap((excerpt) => {
      const { calls } = excerpt;
      let from = calls.length;
      while (from > 0 && room > 0) room -= weightOf(calls[--from] as LedgerCall);
      return from < calls.length ? { ...excerpt, calls: calls.slice(from) } : [];
    });
  }
}
