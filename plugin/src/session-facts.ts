import { LRUCache } from "lru-cache";
import { processState } from "./process-state.ts";

/** What the host told the context engine at the start of a session's latest turn, and tells nobody else. */
export interface SessionFacts {
  canRecall: boolean;
  /** What the user should know about this conversation, as sentences. */
  notices: string[];
}

export const sessionFacts = processState("facts", () => new LRUCache<string, SessionFacts>({ max: 5000 }));
