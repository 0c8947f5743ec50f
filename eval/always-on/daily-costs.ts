import { estimateTokens } from "@contextclaw/core";
import { type Contender, type Host, prepareStretch, replay, TARIFFS } from "@contextclaw/insight";
import { alwaysOn, DAY, START } from "./workload.ts";

const SYSTEM_PROMPT_TOKENS = 15_000;

/** As OpenClaw does with a window of 200,000 tokens. It also compacts when the engine asks it to. */
const HOST: Host = {
  compactAtTokens: 180_000,
  summary: { role: "compactionSummary", summary: "What was said so far. ".repeat(400) },
  keptTurns: 10,
};

/** Returns what each contender would pay on each day of one scripted run, at today's prices. */
export function dailyCosts(days: number, seed: number) {
  const stretch = {
    ...prepareStretch({ messages: alwaysOn(days, seed) }, estimateTokens),
    fixedTokens: SYSTEM_PROMPT_TOKENS,
  };
  return async (contender: Contender) => {
    const costs: number[] = Array(days).fill(0);
    const onCharge = (cost: number, now: number) => {
      const day = Math.floor((now - START) / DAY);
      costs[day] = (costs[day] ?? 0) + cost;
    };
    return { ...(await replay([stretch], { contender, tariff: TARIFFS.today, host: HOST, onCharge })), costs };
  };
}
