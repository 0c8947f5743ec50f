import type { Message } from "@contextclaw/core";
import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import type { PluginApi } from "../sdk.ts";

/** The host refuses an import() outside a turn, which is when a child ends. */
let loaded: typeof import("openclaw/plugin-sdk/agent-sessions") | undefined;

/** What the host knows of the session under a key. Undefined once it is deleted. */
export function openSession({ config, runtime: { agent } }: PluginApi, sessionKey: string) {
  const agentId = resolveAgentIdFromSessionKey(sessionKey);
  const storePath = agent.session.resolveStorePath(config.session?.store, { agentId });
  const entry = agent.session.getSessionEntry({ agentId, sessionKey, storePath });
  if (!entry?.sessionId) return undefined;
  const { sessionId } = entry;
  return {
    sessionId,
    parentKey: entry.spawnedBy,
    cwd: entry.spawnedCwd ?? entry.spawnedWorkspaceDir ?? agent.resolveAgentWorkspaceDir(config, agentId),
    /** The whole history, with the running turn. */
    async readMessages(): Promise<Message[]> {
      loaded ??= await import("openclaw/plugin-sdk/agent-sessions");
      const target = { agentId, sessionId, sessionKey, storePath };
      const context = await loaded.SessionManager.openModelContextAsync(target);
      return context.buildSessionContext().messages as Message[];
    },
  };
}
