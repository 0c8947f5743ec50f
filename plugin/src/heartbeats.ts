/** What openclaw.json says about an agent's heartbeats. */
import { HOUR, MINUTE, TIMED_TURN } from "@contextclaw/core";
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import { parseAgentSessionKey } from "openclaw/plugin-sdk/routing";
import type { HostConfig } from "./sdk.ts";

export const agentEntry = ({ agents }: HostConfig, agentId = "") =>
  agents?.entries?.[agentId] ?? agents?.list?.find(({ id }) => id === agentId);

export const heartbeatOf = (config: HostConfig, agentId?: string) => ({
  ...config.agents?.defaults?.heartbeat,
  ...agentEntry(config, agentId)?.heartbeat,
});

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: MINUTE, h: HOUR, d: 24 * HOUR };

/** "1h30m". A bare number is minutes. */
const durationOf = (text: string): number =>
  [...text.toLowerCase().matchAll(/([\d.]+)(ms|[smhd])?/g)].reduce(
    (sum, [, amount, unit = "m"]) => sum + Number(amount) * (UNITS[unit] ?? 0),
    0,
  );

const timeOfDay = (text: string): number => durationOf(text.replace(":", "h"));

/** Agents with a heartbeat of their own have the only ones. A default one that names no agent is for all of them. */
export function beatingAgents(config: HostConfig): string[] {
  const all = listAgentIds(config);
  const own = all.filter((id) => agentEntry(config, id)?.heartbeat);
  const { heartbeat, systemAgent } = config.agents?.defaults ?? {};
  if (own.length > 0) return own;
  if (heartbeat) return heartbeat.agentId ? [heartbeat.agentId] : all;
  const usual = systemAgent?.agentId ?? all.find((id) => agentEntry(config, id)?.default);
  return usual ? [usual] : all.slice(0, 1);
}

/** How often an agent has a heartbeat, and for how long each day. Undefined if it has none. */
export function beatsOf(config: HostConfig, agentId: string): { everyMs: number; activeMs: number } | undefined {
  const { every = "30m", activeHours: { start = "00:00", end = "24:00" } = {} } = heartbeatOf(config, agentId);
  const [everyMs, span] = [durationOf(every), timeOfDay(end) - timeOfDay(start)];
  if (!everyMs || !span || config.cron?.enabled === false || !beatingAgents(config).includes(agentId)) return undefined;
  return { everyMs, activeMs: span > 0 ? span : span + 24 * HOUR };
}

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
