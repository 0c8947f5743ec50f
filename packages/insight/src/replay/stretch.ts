import { type Message, promptTokensOf, type Tariff } from "@contextclaw/core";
import type { MissCause } from "../ledger/ledger.ts";
import { isCall, type RecordedMessage, type Stretch } from "../session.ts";
import { copiedFacts } from "./copied-facts.ts";
import { createGauge, type Gauge, tokensOf } from "./gauge.ts";

/** Text that a reply copied, and the newest earlier message that held it. */
export interface Need {
  fact: string;
  source: Message;
}

/** What the usage says of a request, beyond what its messages show. Tokens are the provider's. */
export interface RecordedCall {
  at?: number;
  /** Its own model's, in dollars per token. Absent where the replay has one tariff for all. */
  tariff?: Tariff;
  /** The provider's tokens for each one that is counted in the messages. */
  scale: number;
  /** Billed beyond the fixed part and the messages, such as hidden reasoning. No policy can remove it. */
  unseen: number;
  /** What the cache served: a share of the fixed part, and tokens of the history. */
  read: { fixed: number; history: number };
  /** Counted from the end of the previous request: what the cache did not serve. */
  lost: number;
  cause?: MissCause;
  /** The provider bills what is new as a cache write, and not as plain input. */
  writes: boolean;
  /** The pause before it, if that was longer than the stated lifetime and the cache was still there. */
  outlivedMs: number;
  /** Part of a heartbeat that found no cache. The host words those differently, so they share none with the chat. */
  apart: boolean;
  /** Calls billed beside it, such as an advisor's. */
  sideCost: number;
}

export interface PlannedCall {
  /** Worked out when first asked for, since it searches the whole history. */
  needs(): Need[];
  /** False on the calls before a branch: they warm the cache and the engine, but were paid for on the trunk. */
  billed: boolean;
  recorded?: RecordedCall;
}

/** The messages between two compactions, with all that does not depend on who assembles them worked out once. */
export interface PreparedStretch {
  cause: Stretch["cause"];
  messages: readonly RecordedMessage[];
  /** The system prompt and tool definitions, which transcripts do not hold. */
  fixedTokens: number;
  gauge: Gauge;
  /** The replies that stand for a request. Any other message is history. */
  calls: ReadonlyMap<Message, PlannedCall>;
}

/** More than this is history that the file lacks, as in a resumed session, rather than a system prompt. */
const MOST_FIXED_TOKENS = 60_000;

export const isReply = (message: Message): boolean => message.role === "assistant";

/** What the first call was charged for, beyond the messages before it. */
function unseenTokens({ messages, calls, gauge }: Omit<PreparedStretch, "fixedTokens" | "cause">): number {
  const first = messages.findIndex((message) => calls.has(message) && message.usage);
  const usage = messages[first]?.usage;
  if (!usage) return 0;
  return Math.min(MOST_FIXED_TOKENS, Math.max(0, promptTokensOf(usage) - tokensOf(messages.slice(0, first), gauge)));
}

function needsOf(reply: Message, messages: readonly Message[], index: number, gauge: Gauge): Need[] {
  return copiedFacts(reply).flatMap((fact) => {
    const source = messages.findLast((message, at) => at < index && gauge(message).text.includes(fact));
    return source ? { fact, source } : [];
  });
}

/** Prepare a stretch once and replay it many times: it keeps its token counts. */
export function prepareStretch(
  recorded: Pick<Stretch, "messages"> & Partial<Stretch>,
  countTokens: (text: string) => number,
): PreparedStretch {
  const gauge = createGauge(countTokens);
  // An aborted call leaves an empty reply, which hosts do not send.
  const messages = recorded.messages.filter(
    (message) => !isReply(message) || message.content?.length || isCall(message),
  );
  const calls = new Map<Message, PlannedCall>();
  for (const [index, message] of messages.entries()) {
    const billed = isCall(message);
    if (billed || (recorded.cause === "branch" && isCall({ ...message, inherited: false }))) {
      let needs: Need[] | undefined;
      calls.set(message, { billed, needs: () => (needs ??= needsOf(message, messages, index, gauge)) });
    }
  }
  return {
    cause: recorded.cause ?? "start",
    messages,
    gauge,
    calls,
    fixedTokens: unseenTokens({ messages, calls, gauge }),
  };
}
