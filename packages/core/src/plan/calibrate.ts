import type { History } from "../history/history.ts";
import type { View } from "../history/view.ts";
import type { Message } from "../messages.ts";

export interface Calibration {
  /** The provider's tokens for each estimated one. */
  scale: number;
  /** The provider's tokens outside the messages: the system prompt and the tools. */
  overhead: number;
}

const RECENT_REPLIES = 24;
const MIN_SAMPLES = 3;
/** Small steps are mostly framing. */
const MIN_STEP_TOKENS = 300;
/** Outside these, something other than the new messages changed the request. */
const PLAUSIBLE = { least: 0.6, most: 2.5 };

function promptTokens(reply: Message | undefined): number {
  const { input = 0, cacheRead = 0, cacheWrite = 0 } = reply?.usage ?? {};
  return input + cacheRead + cacheWrite || 0;
}

/** Compares how much each recent request grew by the provider's count and by ours. */
export function calibrate({ messages, replies }: History, { offsets }: View): Calibration {
  const counted = replies.filter((index) => promptTokens(messages[index]) > 0);
  const recent = counted.slice(-RECENT_REPLIES);
  const ratios = recent.flatMap((index, at) => {
    const previous = recent[at - 1] ?? index;
    const estimated = (offsets[index] ?? 0) - (offsets[previous] ?? 0);
    const ratio = (promptTokens(messages[index]) - promptTokens(messages[previous])) / estimated;
    return estimated >= MIN_STEP_TOKENS && ratio >= PLAUSIBLE.least && ratio <= PLAUSIBLE.most ? ratio : [];
  });
  const scale = ratios.length < MIN_SAMPLES ? 1 : (ratios.sort((a, b) => a - b)[ratios.length >> 1] ?? 1);
  // A reply from before a sweep or a compaction saw more than the view holds, so the smaller figure is the true one.
  const outside = [counted[0], counted.at(-1)].map((index) =>
    index === undefined ? 0 : promptTokens(messages[index]) - scale * (offsets[index] ?? 0),
  );
  return { scale, overhead: Math.max(0, Math.min(...outside)) };
}
