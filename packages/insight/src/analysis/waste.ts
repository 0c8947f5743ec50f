/** What each piece of advice is worth. The amounts overlap, so they are never added up. */
import { DEFAULT_TARIFF, HOUR, hasExpired, rewriteCost } from "@contextclaw/core";
import type { Ledger, LedgerCall } from "../ledger/ledger.ts";
import { inputCostOf } from "../ledger/price-usage.ts";
import { type Amount, addAmount } from "./ceiling.ts";

export const FRESH_CALLS = 10;
export const LONG_CONTEXT_TOKENS = 100_000;
export const LEAN_PROMPT_TOKENS = 10_000;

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
