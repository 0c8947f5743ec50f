import { assembleTurn } from "../assemble-turn.ts";
import { compact, compactIfItPays } from "../compaction/compact.ts";
import { SUMMARISER } from "../compaction/summarise.ts";
import { noteForeignRuntime } from "../notices.ts";
import type { Runtime } from "../runtime.ts";
import { type ContextEngine, type HostConfig, PLUGIN_ID, type PluginApi } from "../sdk.ts";

export function register(api: PluginApi, runtime: Runtime): void {
  api.registerContextEngine(PLUGIN_ID, ({ config }) => createContextEngine(runtime, config ?? api.config));
  api.registerCompactionProvider(SUMMARISER);
}

/** The host makes one of these for each turn, so it holds no state. */
function createContextEngine(runtime: Runtime, config: HostConfig): ContextEngine {
  return {
    info: {
      id: PLUGIN_ID,
      name: "ContextClaw",
      ownsCompaction: false,
      // Without these and `commitTurn`, the host uses its own engine instead.
      transcriptSemantics: {
        currentTurnFence: "before-current-turn-entry-v1",
        turnAdvancementIdempotency: "atomic-idempotent-v1",
      },
    },
    // All is decided in `assemble`, from the history itself: the host skips these two on many turns.
    ingest: async () => ({ ingested: false }),
    commitTurn: async () => ({ status: "committed" }),
    // A CLI backend never calls `assemble`, so this is where it shows itself.
    async maintain(params) {
      noteForeignRuntime(runtime, params);
      const changed = await runtime.attempt("have the host compact", () => compactIfItPays(runtime, config, params));
      return { changed: changed === true, bytesFreed: 0, rewrittenEntries: 0 };
    },
    assemble: (params) => assembleTurn(runtime, config, params),
    compact: (params) => compact(runtime, config, params),
    ...runtime.subagentHooks,
  };
}
