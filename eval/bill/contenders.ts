import type { Contender } from "@contextclaw/insight";

export const CONTENDERS = {
  "No engine": { baseline: "none" },
  "Keep the last 10 results": { baseline: "keep-last-10" },
  "OpenClaw's `cache-ttl` pruning": { baseline: "openclaw-pruning" },
  "Anthropic's server-side clearing": { baseline: "server-clearing" },
  "`balanced`, step": { settings: { preset: "balanced" }, cadence: "step" },
  "`balanced`, turn": { settings: { preset: "balanced" }, cadence: "turn" },
  "`balanced`, turn, then server-side clearing": {
    settings: { preset: "balanced" },
    cadence: "turn",
    serverClearing: true,
  },
  "`aggressive`, step": { settings: { preset: "aggressive" }, cadence: "step" },
  "`aggressive`, turn": { settings: { preset: "aggressive" }, cadence: "turn" },
  "`classic`, step": { settings: { preset: "classic" }, cadence: "step" },
  "`classic`, turn": { settings: { preset: "classic" }, cadence: "turn" },
} satisfies Record<string, Contender>;

export type ContenderName = keyof typeof CONTENDERS;

export const NAMES = Object.keys(CONTENDERS) as ContenderName[];
