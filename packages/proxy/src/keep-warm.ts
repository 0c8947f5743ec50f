import type { Reply } from "./meter-reply.ts";

export interface KeepWarm {
  /** The keep-alive's body. */
  text: string;
  everyMs: number;
  times: number;
  /** When the request that it repeats was sent. A cache's lifetime counts from there. */
  sentAt: number;
  /** Resolves to undefined if the upstream refused it or never answered. */
  send(text: string): Promise<Reply | undefined>;
  onReply(reply: Reply, at: number): void;
}

/** The plan sends a keep-alive a minute before the cache would expire. */
const LATEST_MS = 50_000;

/** Repeats each conversation's last request during a pause, until its next one. */
export class KeepAlives {
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #clock: () => number;

  constructor(clock: () => number) {
    this.#clock = clock;
  }

  start(sessionId: string, plan: KeepWarm): void {
    this.stop(sessionId);
    if (plan.times === 0) return;
    const dueAt = plan.sentAt + plan.everyMs;
    const timer = setTimeout(
      async () => {
        const at = this.#clock();
        // After the machine has slept, the cache is gone, and a keep-alive would pay for writing it anew.
        const reply = at - dueAt < LATEST_MS ? await plan.send(plan.text) : undefined;
        if (reply) plan.onReply(reply, at);
        if (this.#timers.get(sessionId) !== timer) return;
        this.start(sessionId, { ...plan, sentAt: at, times: reply?.usage?.cacheRead ? plan.times - 1 : 0 });
      },
      Math.max(0, dueAt - this.#clock()),
    );
    this.#timers.set(sessionId, timer.unref());
  }

  stop(sessionId: string): void {
    clearTimeout(this.#timers.get(sessionId));
    this.#timers.delete(sessionId);
  }

  stopAll(): void {
    for (const sessionId of this.#timers.keys()) this.stop(sessionId);
  }
}
