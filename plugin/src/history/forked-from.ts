import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import type { HostConfig } from "../sdk.ts";

/** The key of the chat that the user forked this one from. A sub-agent gets its share by a hand-off instead. */
export async function forkedFrom(config: HostConfig, sessionKey: string): Promise<string | undefined> {
  const { getSessionEntry, resolveStorePath } = await import("openclaw/plugin-sdk/session-store-runtime");
  const agentId = resolveAgentIdFromSessionKey(sessionKey);
  const storePath = resolveStorePath(config.session?.store, { agentId });
  const entry = getSessionEntry({ agentId, sessionKey, storePath });
  return entry?.spawnedBy ? undefined : entry?.forkSource?.sessionKey;
}
