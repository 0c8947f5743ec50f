import type { Contender } from "@contextclaw/insight";

export const CONTENDERS = {
  "No engine": { baseline: "none" },
  "No engine, long cache": { baseline: "long-cache" },
  "Keep the last 10 results": { baseline: "keep-last-10" },
  "OpenClaw's `cache-ttl` pruning": { baseline: "openclaw-pruning" },
  "Anthropic's server-side clearing": { baseline: "server-clearing" },
  "Drop old steps for a digest": { baseline: "drop-for-digest" },
  "`balanced`, step": { settings: {}, cadence: "step", plansCache: true },
  "`balanced`, turn": { settings: {}, cadence: "turn", plansCache: true },
  "`balanced`, turn, fixed lifetime": { settings: {}, cadence: "turn" },
  "`balanced`, turn, fixed lifetime, no folds": { settings: { fold: false }, cadence: "turn" },
  "`balanced`, turn, then server-side clearing": { settings: {}, cadence: "turn", serverClearing: true },
  "`aggressive`, step": { settings: { preset: "aggressive" }, cadence: "step", plansCache: true },
  "`aggressive`, turn": { settings: { preset: "aggressive" }, cadence: "turn", plansCache: true },
  "`classic`, step": { settings: { preset: "classic" }, cadence: "step", plansCache: true },
  "`classic`, turn": { settings: { preset: "classic" }, cadence: "turn", plansCache: true },
} satisfies Record<string, Contender>;

export type ContenderName = keyof typeof CONTENDERS;

export const NAMES = Object.keys(CONTENDERS) as ContenderName[];
