import { FRESH_CALLS, LEAN_PROMPT_TOKENS, LONG_CONTEXT_TOKENS, WASTES, type Waste } from "./waste.ts";

export interface Advice {
  kind: keyof Waste;
  /** Estimates of the most that following it would have saved. */
  cost: number | null;
  tokens: number;
  finding: string;
  action: string;
}

const TEXTS: Record<keyof Waste, [finding: string, action: string]> = {
  "old-results": [
    `Tool results are still resent more than ${FRESH_CALLS} calls after they came.`,
    "`contextclaw replay` shows how much of that the engine would save, net of its own costs.",
  ],
  "long-context": [
    `Requests run past ${LONG_CONTEXT_TOKENS / 1000}k tokens.`,
    "Start a new session for each task, or compact earlier.",
  ],
  "longer-cache": [
    "The five-minute cache expires in pauses of under an hour.",
    'Use the one-hour cache (in OpenClaw, cacheRetention: "long"). Its dearer writes are counted.',
  ],
  "shorter-cache": [
    "One-hour cache writes cost more than the pauses that they bridge.",
    "Use the five-minute cache. The misses that it would add are counted.",
  ],
  "long-breaks": [
    "Whole histories are paid for again after breaks.",
    "Compact before a long break, or start a new session after it.",
  ],
  "prefix-changes": [
    "The start of the request changes while the cache is warm.",
    "Keep the system prompt and tools the same within a session, and look for whatever prunes old messages.",
  ],
  "model-changes": [
    "A change of model loses the cache.",
    "Change models between sessions, or give the work to a sub-agent.",
  ],
  "no-cache": [
    "Some sessions use no prompt cache at all.",
    "Turn caching on, or choose a provider or route that has it.",
  ],
  "system-prompt": [
    `The system prompt, tool definitions and summaries take over ${LEAN_PROMPT_TOKENS / 1000}k tokens a call.`,
    "Remove the tools, MCP servers, skills and instruction files that you do not use.",
  ],
  "re-reads": [
    "Files are read again while the same text is still in the window.",
    "Tell the agent to use what it has read. `contextclaw watch` alerts on such loops.",
  ],
  "large-reads": [
    "Large files are read whole.",
    "See `contextclaw analyze --ceiling`, then try `contextclaw gate`. The extra round trips are counted.",
  ],
  "engine-loses": [
    "The engine has cost more than it saved.",
    "Compare presets with `contextclaw replay`, or set observe: true.",
  ],
};

/** Smaller shares of the whole are not worth anyone's time. */
const LEAST_SHARE = 0.01;

/** Ranked by money, or by tokens where nothing has a price. */
export function adviceFor(waste: Waste, whole: { cost: number | null; tokens: number }): Advice[] {
  const measure = whole.cost ? "cost" : "tokens";
  return WASTES.filter((kind) => waste[kind][measure] > (whole[measure] ?? 0) * LEAST_SHARE)
    .filter((kind) => measure === "cost" || kind !== "shorter-cache")
    .sort((a, b) => waste[b][measure] - waste[a][measure])
    .map((kind) => ({
      kind,
      cost: whole.cost ? waste[kind].cost : null,
      tokens: Math.max(0, Math.round(waste[kind].tokens)),
      finding: TEXTS[kind][0],
      action: TEXTS[kind][1],
    }));
}
