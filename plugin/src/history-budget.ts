import { blocksOf, estimateTokens, IMAGE_TOKENS, isImage, type Message, withinLimits } from "@contextclaw/core";

const RECENT_TURNS = 3;
/** The host's budget leaves out its tool definitions, and it flushes memory a little before it compacts. */
const MARGIN_TOKENS = 8000;

const tokensOf = (message: Message): number =>
  blocksOf(message).reduce(
    (sum, block) => sum + (isImage(block) ? IMAGE_TOKENS : estimateTokens(JSON.stringify(withinLimits(block)))),
    0,
  );

/**
 * How much of the host's budget the history may take. Nothing can be evicted while a turn runs, and the host compacts
 * after a turn that ends over its budget, so room is kept for a turn as large as the largest recent one.
 */
export function historyBudget(hostBudget: number | undefined, history: readonly Message[]): number | undefined {
  if (hostBudget === undefined) return undefined;
  const turns = [0];
  for (let index = history.length - 1; index >= 0 && turns.length <= RECENT_TURNS; index--) {
    const message = history[index] as Message;
    turns[0] = (turns[0] ?? 0) + tokensOf(message);
    if (message.role === "user") turns.unshift(0);
  }
  return Math.ceil(Math.max(hostBudget / 2, hostBudget - MARGIN_TOKENS - Math.max(...turns)));
}
