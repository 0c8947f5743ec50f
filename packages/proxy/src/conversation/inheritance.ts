/** What a session gets from those that came before it, so that no fork, compaction or sub-agent loses anything. */
import { type Engine, messageOf } from "@contextclaw/core";
import { branchSession, shareAll, storeAll } from "@contextclaw/engine";
import type { Store } from "@contextclaw/store";
import type { Exchange, Placement } from "./lineage.ts";
import type { Records } from "./records.ts";

export interface InheritanceOptions {
  engine: Engine;
  store: Store;
  records: Records;
  warn(message: string): void;
}

export class Inheritance {
  readonly #options: InheritanceOptions;
  #handingBack: Promise<unknown> = Promise.resolve();

  constructor(options: InheritanceOptions) {
    this.#options = options;
  }

  /** Before a request is assembled. It never rejects. */
  async receive({ exchange, parent, compacted }: Placement): Promise<void> {
    const { engine, store, records } = this.#options;
    const { sessionId, at, startedBy } = exchange;
    await this.#handingBack;
    if (parent && parent.sessionId !== sessionId) {
      const branch = { from: parent.sessionId, to: sessionId, at: parent.decidedAt };
      await this.#attempt("A fork did not get its pointers", () => branchSession(store, branch));
    }
    if (parent && compacted) {
      await this.#attempt("What came before a compaction was not stored", async () =>
        storeAll(engine, { sessionId, messages: records.sinceCompaction(parent.sessionId), now: at }),
      );
    }
    if (startedBy && startedBy.sessionId !== parent?.startedBy?.sessionId) {
      const share = { from: startedBy.sessionId, to: sessionId, relation: "parent" as const, at };
      await this.#attempt("A sub-agent did not get its parent's pointers", () => shareAll(store, share));
    }
  }

  /** A sub-agent's report may name its pointers. The next request waits for it. */
  handBack({ sessionId, decidedAt }: Exchange, to: string): void {
    const share = { from: sessionId, to, relation: "child" as const, at: decidedAt };
    this.#handingBack = this.#handingBack.then(() =>
      this.#attempt("A sub-agent's pointers did not reach its parent", () => shareAll(this.#options.store, share)),
    );
  }

  idle(): Promise<unknown> {
    return this.#handingBack;
  }

  async #attempt(failure: string, work: () => Promise<void>): Promise<void> {
    await work().catch((error) => this.#options.warn(`${failure}: ${messageOf(error)}`));
  }
}
