import type { HostConfig } from "./sdk.ts";

/** Which model a turn goes to, and the config that says how. */
export interface Route {
  config: HostConfig;
  provider?: string;
  model?: string;
  agentId?: string;
}
