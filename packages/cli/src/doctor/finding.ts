import type { AgentName } from "../agents/agents.ts";

export type Area =
  "versions" | "slot" | "settings" | "recall tool" | "rivals" | "store" | "engine" | "proxy" | AgentName;

/** An error keeps ContextClaw from its work. A warning lessens it, or may be intended. */
export type Finding =
  | { area: Area; level: "ok"; message: string }
  | { area: Area; level: "warning" | "error"; message: string; fix: string };

export const ok = (area: Area, message: string): Finding => ({ area, level: "ok", message });

export const warning = (area: Area, message: string, fix: string): Finding => ({
  area,
  level: "warning",
  message,
  fix,
});

export const error = (area: Area, message: string, fix: string): Finding => ({ area, level: "error", message, fix });
