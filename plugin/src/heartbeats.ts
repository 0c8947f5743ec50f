/** What openclaw.json says about an agent's heartbeats. */
import { TIMED_TURN } from "@contextclaw/core";
import { parseAgentSessionKey } from "openclaw/plugin-sdk/routing";
import type { HostConfig } from "./sdk.ts";

export const agentEntry = ({ agents }: HostConfig, agentId = "") =>
  agents?.entries?.[agentId] ?? agents?.list?.find(({ id }) => id === agentId);

export const heartbeatOf = (config: HostConfig, agentId?: string) => ({
  ...config.agents?.defaults?.heartbeat,
  ...agentEntry(config, agentId)?.heartbeat,
});

/** Whether this is the session that heartbeats and the main session's cron jobs run in. */
export function hasHeartbeats(config: HostConfig, sessionKey: string): boolean {
  const { agentId, rest = sessionKey } = parseAgentSessionKey(sessionKey) ?? {};
  const { session } = heartbeatOf(config, agentId);
  return [config.session?.mainKey ?? "main", "global", session].some((key) => key === rest || key === sessionKey);
}

export function isTimedPrompt(config: HostConfig, agentId: string | undefined, prompt = ""): boolean {
  const own = heartbeatOf(config, agentId).prompt?.trim();
  // The host adds the time on a line of its own, which tells its prompt from the same words typed by the user.
  return (
    TIMED_TURN.prompt.test(prompt) || Boolean(own && prompt.startsWith(own) && prompt.includes("\nCurrent time: "))
  );
}
