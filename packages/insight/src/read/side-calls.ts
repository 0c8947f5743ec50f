import type { RecordedUsage } from "@contextclaw/wire";
import type { RecordedMessage } from "../session.ts";
import type { History } from "./history.ts";

type Recorded = NonNullable<RecordedUsage["sideCalls"]>[number];

/** For a session that has no reply of its own to bill the call with. */
export function asReply({ model, provider, timestamp, callKey, ...usage }: Recorded): RecordedMessage {
  return { role: "assistant", content: [], model, provider, timestamp, callKey, usage };
}

/** Calls that left no reply in the history, such as summaries. Each is billed with a reply next to it. */
export class SideCalls {
  #last: RecordedUsage | undefined;
  #waiting: Recorded[] = [];

  /** For a call that prepared the next request. */
  beforeNext(call: Recorded): void {
    this.#waiting.push(call);
  }

  /** For a call that followed from the last reply. */
  afterLast(call: Recorded): void {
    if (this.#last) attach(this.#last, [call]);
    else this.beforeNext(call);
  }

  replied(usage: RecordedUsage): void {
    this.#last = usage;
    attach(usage, this.#waiting.splice(0));
  }

  /** What came so far is another session's, and paid for there. */
  forget(): void {
    this.#last = undefined;
    this.#waiting = [];
  }

  /** Before the history is handed over. In a session without any reply, the first call stands in for one. */
  settle(history: History): void {
    const first = this.#last ? undefined : this.#waiting.shift();
    if (first) {
      const reply = asReply(first);
      history.add(reply);
      this.#last = reply.usage;
    }
    if (this.#last) this.replied(this.#last);
  }
}

export function attach(usage: RecordedUsage, calls: Recorded[]): void {
  if (calls.length > 0) usage.sideCalls = [...(usage.sideCalls ?? []), ...calls];
}
