import { setImmediate as nextTurn } from "node:timers/promises";
import type { SessionStatus } from "@contextclaw/core";
import { Serial } from "./async.ts";
import type { Backend } from "./backend.ts";
import { KEY, slotOf } from "./format.ts";
import { touch } from "./sessions.ts";
import { transact } from "./transaction.ts";

/** Writes statuses once the request has gone on, and of those that pile up only each session's newest. */
export class StatusWriter {
  readonly #backend: Backend;
  readonly #clock: () => number;
  readonly #serial = new Serial();
  readonly #unwritten = new Map<string, SessionStatus>();
  /** The commits that have not yet begun. */
  readonly #queued = new Map<string, Promise<void>>();

  constructor(backend: Backend, clock: () => number) {
    this.#backend = backend;
    this.#clock = clock;
  }

  write(sessionId: string, status: SessionStatus): Promise<void> {
    const written = this.#queued.get(sessionId) ?? this.#serial.run(() => this.#commit(sessionId));
    this.#queued.set(sessionId, written);
    this.#unwritten.set(sessionId, status);
    return written;
  }

  unwritten(sessionId: string): SessionStatus | undefined {
    return this.#unwritten.get(sessionId);
  }

  flush(): Promise<void> {
    return this.#serial.drain();
  }

  async #commit(sessionId: string): Promise<void> {
    await nextTurn();
    const status = this.#unwritten.get(sessionId);
    this.#queued.delete(sessionId);
    await transact(
      this.#backend,
      async (tx) => {
        await touch(tx, sessionId, this.#clock());
        tx.put(KEY.status(slotOf(sessionId)), status);
      },
      false,
    ).finally(() => this.#queued.has(sessionId) || this.#unwritten.delete(sessionId));
  }
}
