import type { AssembleRequest } from "@contextclaw/core";
import { LRUCache } from "lru-cache";

/** OpenClaw evaluates a plugin several times in one process, and runs the tool in another copy than the engine. */
export function processState<T>(name: string, create: () => T): T {
  const shared = globalThis as Record<symbol, T | undefined>;
  const key = Symbol.for(`contextclaw.plugin.${name}`);
  shared[key] ??= create();
  return shared[key];
}

/** What the host tells only `assemble`, kept for the plugin's tools, hooks and commands. */
export interface SessionFacts {
  canRecall: boolean;
  /** What the user should know about this conversation, as sentences. */
  notices: string[];
  /** So much of its history cannot be folded that a compaction would lower the bill. */
  shouldCompact?: boolean;
  /** What the engine was told for its latest chat turn. */
  request?: Omit<AssembleRequest, "messages">;
}

export const sessionFacts = processState("facts", () => new LRUCache<string, SessionFacts>({ max: 5000 }));
