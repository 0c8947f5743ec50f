/** What each piece of advice says, and what it is worth. The amounts overlap, so they are never added up. */
import { DEFAULT_TARIFF, HOUR, hasExpired, rewriteCost } from "@contextclaw/core";
import type { Ledger, LedgerCall } from "../ledger/ledger.ts";
import { inputCostOf } from "../ledger/price-usage.ts";
import { type Amount, addAmount } from "./ceiling.ts";

const FRESH_CALLS = 10;
const LONG_CONTEXT_TOKENS = 100_000;
const LEAN_PROMPT_TOKENS = 10_000;

export const WASTES = [
  "old-results",
  "long-context",
  "longer-cache",
  "shorter-cache",
  "long-breaks",
  "prefix-changes",
  "model-changes",
  "no-cache",
  "system-prompt",
  "re-reads",
  "large-reads",
  "engine-loses",
] as const;

export type Waste = Record<(typeof WASTES)[number], Amount>;

export const emptyWaste = (): Waste =>
  Object.fromEntries(WASTES.map((name) => [name, { tokens: 0, cost: 0 }])) as Waste;

function addMiss(waste: Waste, { miss, rates }: LedgerCall): void {
  if (!miss) return;
  const { cause, tokens, extraCost = 0, idleMs = 0 } = miss;
  const hourIsOffered = rates !== undefined && rates.cacheWrite1h > rates.cacheWrite;
  if (cause === "expired" && hourIsOffered && idleMs < HOUR)
    addAmount(waste["longer-cache"], tokens, tokens * (rates.cacheWrite1h - rates.cacheRead));
  else if (cause === "expired") addAmount(waste["long-breaks"], tokens, extraCost);
  else if (cause === "prefix-changed" || cause === "history-edited")
    addAmount(waste["prefix-changes"], tokens, extraCost);
  else if (cause === "model-changed") addAmount(waste["model-changes"], tokens, extraCost);
  else if (cause === "no-cache") addAmount(waste["no-cache"], tokens, extraCost);
}

/** Weighs each cache lifetime's price: an hour makes every write dearer, and five minutes add misses after pauses. */
function addLifetimes(waste: Waste, call: LedgerCall, previous: LedgerCall | undefined, usesHour: boolean): void {
  const { tokens, rates, at = 0 } = call;
  if (!rates) return;
  const surcharge = rates.cacheWrite1h - rates.cacheWrite;
  waste["longer-cache"].cost -= tokens.cacheWrite * surcharge;
  addAmount(waste["shorter-cache"], tokens.cacheWrite1h, tokens.cacheWrite1h * surcharge);
  if (usesHour && hasExpired(DEFAULT_TARIFF, at - (previous?.at ?? at)))
    waste["shorter-cache"].cost -= rewriteCost(rates, tokens.cacheRead);
}

function addItems(waste: Waste, { items, engine }: Ledger): void {
  const shown = new Set<string>();
  for (const { part, read, stretch, id, inherited, sends, billedTokens, cost, firstCost } of items) {
    if (part !== "result") continue;
    const lateSends = sends - FRESH_CALLS;
    if (!engine && lateSends > 0)
      addAmount(
        waste["old-results"],
        (billedTokens * lateSends) / sends,
        ((cost - firstCost) * lateSends) / (sends - 1),
      );
    if (!read) continue;
    if (shown.has(`${stretch} ${id}`) && !inherited) addAmount(waste["re-reads"], billedTokens, cost);
    shown.add(`${stretch} ${id}`);
  }
}

export function addWaste(waste: Waste, ledger: Ledger): void {
  const { calls, byType, engine } = ledger;
  const usesHour = calls.some(({ tokens }) => tokens.cacheWrite1h > 0);
  for (const [index, call] of calls.entries()) {
    addMiss(waste, call);
    addLifetimes(waste, call, calls[index - 1], usesHour);
    const excess = call.promptTokens - LONG_CONTEXT_TOKENS;
    if (excess > 0) addAmount(waste["long-context"], excess, (inputCostOf(call) * excess) / call.promptTokens);
  }
  addItems(waste, ledger);
  const system = byType["system-prompt"];
  const excess = (system?.tokens ?? 0) - LEAN_PROMPT_TOKENS * calls.length;
  if (system && excess > 0) addAmount(waste["system-prompt"], excess, (system.cost * excess) / system.tokens);
  waste["engine-loses"].cost -= engine?.savings.money?.net ?? 0;
}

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
