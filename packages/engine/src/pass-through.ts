import {
  type Assembled,
  type AssembleRequest,
  blocksOf,
  estimateTokens,
  isText,
  type Message,
} from "@contextclaw/core";

/** What goes out when the engine itself fails: the history as it came. */
export function passThrough<M extends Message>(
  { messages, tokenBudget }: AssembleRequest<M>,
  warning: string,
): Assembled<M> {
  const tokens = messages
    .flatMap(blocksOf)
    .reduce((sum, block) => sum + (isText(block) ? estimateTokens(block.text) : 0), 0);
  return {
    messages: [...messages],
    estimatedTokens: tokens,
    report: {
      waiting: { reason: "engine-fault", detail: warning },
      originalTokens: tokens,
      viewTokens: tokens,
      byType: {},
      cold: {},
      due: { items: 0, tokens: 0 },
      rehydrated: [],
      overBudget: tokens > (tokenBudget ?? Infinity),
      observed: false,
      warnings: [warning],
    },
  };
}
