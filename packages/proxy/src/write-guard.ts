import { type Engine, pointersIn, type WriteVerdict } from "@contextclaw/core";
import { type Caller, type Json, objectOf, stringOf } from "@contextclaw/wire";
import { LRUCache } from "lru-cache";

/** A hook may run before the reply that holds its call has ended, so a pointer is looked for in all that are active. */
const ACTIVE_SESSIONS = 32;

/** Answers the hook that a client runs before each tool call. */
export class WriteGuard {
  readonly #engine: Engine;
  readonly #latestSessions: (most: number) => string[];
  readonly #heardFrom = new LRUCache<string, true>({ max: 1000 });

  constructor(engine: Engine, latestSessions: (most: number) => string[]) {
    this.#engine = engine;
    this.#latestSessions = latestSessions;
  }

  /** Hooks can be switched off in many ways, so one counts as installed only once it has called. */
  isInstalled({ session = "" }: Caller): boolean {
    return this.#heardFrom.has(session);
  }

  async judge(event: Json): Promise<WriteVerdict> {
    // Gemini CLI's requests do not name their session.
    this.#heardFrom.set(event.hook_event_name === "BeforeTool" ? "" : stringOf(event.session_id), true);
    const input = event.tool_input;
    const call = {
      name: stringOf(event.tool_name),
      arguments: typeof input === "string" ? { input } : objectOf(input),
    };
    if (pointersIn(JSON.stringify(call)).length === 0) return { allowed: true };
    for (const sessionId of this.#latestSessions(ACTIVE_SESSIONS)) {
      const verdict = await this.#engine.guardWrite({ sessionId, call });
      if (!verdict.allowed) return verdict;
    }
    return { allowed: true };
  }
}
