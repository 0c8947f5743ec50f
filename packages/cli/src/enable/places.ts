/** Where all that `enable` keeps is, and the addresses of its proxy. */
import { join } from "node:path";
import { contextClawHome } from "@contextclaw/store";

export const enabledFolder = (): string => join(contextClawHome(), "enabled");
export const recordFile = (): string => join(enabledFolder(), "record.json");
export const starterFile = (): string => join(enabledFolder(), "contextclaw.sh");
export const logFile = (): string => join(enabledFolder(), "proxy.log");

/** The script goes with the last agent, so an entry that names it must go too, whatever was added to it. */
export const namesStarter = (value: unknown): boolean => /enabled\/contextclaw\.sh/.test(JSON.stringify(value ?? ""));

/** The name is in the URL, because an agent that cannot connect may show no more than that. */
export const upstreamName = (agent: string): string => `contextclaw-${agent}`;
export const lastingUrl = (port: number, agent: string): string => `http://127.0.0.1:${port}/${upstreamName(agent)}`;

/** The agent that `enable` made this base URL for, if it did. */
export const agentInUrl = (url: unknown): string | undefined =>
  /^http:\/\/127\.0\.0\.1:\d+\/contextclaw-(\w+)\/?$/.exec(String(url))?.[1];

/** Set for an agent that `run` has given a proxy of its own. */
export const HAS_OWN_PROXY = "CONTEXTCLAW_OWN_PROXY";

/** Under no agent's route, so that a proxy with any set of agents answers it. */
export const WAKE_PATH = "/contextclaw/wake";

export interface WakeAnswer {
  /** Its `enabledFolder`, since another user's proxy may have the port. */
  folder: string;
  /** Its program and what it read on starting are still those on disk. */
  isCurrent: boolean;
}
