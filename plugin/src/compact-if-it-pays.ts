import { HOUR } from "@contextclaw/core";
import { LRUCache } from "lru-cache";
import { delegateCompactionToRuntime } from "openclaw/plugin-sdk/core";
import { processState, sessionFacts } from "./process-state.ts";
import type { ContextEngine, HostConfig } from "./sdk.ts";

type Maintenance = Parameters<NonNullable<ContextEngine["maintain"]>>[0];

/** A compaction that failed has still been paid for, so it is not tried again on every turn. */
const tried = processState("compactions", () => new LRUCache<string, true>({ max: 5000, ttl: 12 * HOUR }));

/**
 * The host compacts by the usage that it sees, which folds keep low. So once what cannot be folded has piled up, its own
 * compaction is started from here. Resolves to whether it compacted.
 */
export async function compactIfItPays(config: HostConfig, params: Maintenance): Promise<boolean> {
  const { sessionId, sessionKey, runtimeContext } = params;
  const isAllowed = config.agents?.defaults?.compaction?.enabled !== false;
  if (!sessionKey || !isAllowed || !sessionFacts.get(sessionId)?.shouldCompact || tried.has(sessionId)) return false;
  tried.set(sessionId, true);
  // After a turn the host names the model differently, and leaves out its config.
  const context = { config, model: runtimeContext?.modelId, ...runtimeContext };
  return (await delegateCompactionToRuntime({ ...params, sessionKey, runtimeContext: context, force: true })).compacted;
}
