import type { Agent } from "./agent.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";
import { pi } from "./pi.ts";

/** By the name of each one's program. */
export const AGENTS = { claude, codex, gemini, opencode, pi } satisfies Record<string, Agent>;

export type AgentName = keyof typeof AGENTS;
