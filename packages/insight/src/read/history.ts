import { isCall, type RecordedMessage, type Stretch } from "../session.ts";

interface OpenStretch extends Stretch {
  /** For each message, the number of the entry that brought it. */
  entries: number[];
}

/** A point in a history, to which a later entry may go back. */
export interface Position {
  stretch: OpenStretch;
  length: number;
}

const inherit = (message: RecordedMessage): RecordedMessage =>
  message.inherited ? message : { ...message, inherited: true };

/** Builds a session's stretches from its entries. */
export class History {
  #current: OpenStretch = { cause: "start", messages: [], entries: [] };
  readonly #earlier: OpenStretch[] = [];
  readonly #onAdd: ((message: RecordedMessage) => void) | undefined;
  start = this.position;

  constructor(onAdd?: (message: RecordedMessage) => void) {
    this.#onAdd = onAdd;
  }

  get position(): Position {
    return { stretch: this.#current, length: this.#current.messages.length };
  }

  /** What the host added does not count. */
  get last(): RecordedMessage | undefined {
    return this.#current.messages.findLast(({ added }) => !added);
  }

  add(message: RecordedMessage, entry = 0): void {
    this.#current.messages.push(message);
    this.#current.entries.push(entry);
    this.#onAdd?.(message);
  }

  /** Continues from an earlier point. The calls that are left behind were billed, so their stretch stays. */
  moveTo({ stretch, length }: Position): void {
    const current = this.#current;
    if (stretch === current && length === current.messages.length) return;
    const messages = stretch.messages.slice(0, length);
    const entries = stretch.entries.slice(0, length);
    if (stretch === current && !current.messages.slice(length).some(isCall))
      this.#current = { ...stretch, messages, entries };
    else this.#begin({ cause: "branch", messages: messages.map(inherit), entries });
  }

  /** Starts again with `head`, and the messages from the entry `keepFrom` on. */
  restart(cause: "compaction" | "reset", head: RecordedMessage[] = [], keepFrom = Number.POSITIVE_INFINITY): void {
    const { messages, entries } = this.#current;
    this.#begin({ cause, messages: [], entries: [] });
    for (const message of head) this.add(message, -1);
    for (const [index, message] of messages.entries()) {
      const entry = entries[index] ?? -1;
      if (entry >= keepFrom) this.add(inherit(message), entry);
    }
  }

  /** Lets go of all but the current stretch. */
  forgetEarlier(): void {
    this.#earlier.length = 0;
    this.start = { stretch: this.#current, length: 0 };
  }

  /** Hands over the stretches. A `cut` holds back the last reply, which may still grow, and what follows it. */
  take(cut: boolean): Stretch[] {
    const { messages, entries } = this.#current;
    const open = cut
      ? Math.max(
          0,
          messages.findLastIndex(({ role }) => role === "assistant"),
        )
      : messages.length;
    const rest: OpenStretch = { cause: "start", messages: messages.splice(open), entries: entries.splice(open) };
    const stretches = [...this.#earlier, this.#current]
      .filter((stretch) => stretch.messages.length > 0 || (stretch === this.#current && this.#earlier.length > 0))
      .map(({ cause, messages }) => ({ cause, messages }));
    const replies = stretches.flatMap(({ messages }) => messages.filter(({ role }) => role === "assistant"));
    // In a transcript that records usage, a reply without any was copied in from elsewhere.
    if (replies.some(({ usage }) => usage)) for (const reply of replies) if (!reply.usage) reply.inherited = true;
    this.#earlier.length = 0;
    this.#current = rest;
    this.start = { stretch: rest, length: 0 };
    return stretches;
  }

  #begin(stretch: OpenStretch): void {
    this.#earlier.push(this.#current);
    this.#current = stretch;
  }
}
