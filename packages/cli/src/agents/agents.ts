import type { Agent } from "./agent.ts";
import { claude } from "./claude.ts";

/** By the name of each one's program. */
export const AGENTS = { claude } satisfies Record<string, Agent>;

export type AgentName = keyof typeof AGENTS;
