/** The host renders some messages from fields that the engine does not know. These make them say what the engine decided. */
import { FOLD_OPENING, HOST_TURN, type Message, stubPointer, textOf } from "@contextclaw/core";
import type { HostMessage } from "../sdk.ts";
import { keptFromFilter } from "./acted-turns.ts";

type WithMetadata = Message & { details?: object; __openclaw?: Record<string, unknown> };

/** Runtime context is rendered from its fragments, and not from its content. */
function withStubbedFragments(message: WithMetadata): WithMetadata {
  const text = message.customType === HOST_TURN.customType ? textOf(message) : "";
  if (!stubPointer(text)) return message;
  return { ...message, details: { ...message.details, fragments: [{ kind: "conversation-data", text }] } };
}

const senderOf = (message: WithMetadata | undefined) =>
  message?.role === "user" ? message.__openclaw?.senderId : undefined;

/** The host puts a block of JSON about the sender before each message. In a run of one sender's, the first is enough. */
function withoutRepeatedSender(message: WithMetadata, previous: Message | undefined): WithMetadata {
  if (senderOf(message) === undefined || senderOf(message) !== senderOf(previous)) return message;
  const { senderId, senderName, senderUsername, ...rest } = message.__openclaw ?? {};
  return { ...message, __openclaw: rest };
}

/** Senders leave only before the fold, which is written to the cache anew whenever it moves, or anywhere in a brief. */
export function forTheHost(messages: readonly Message[], isBrief: boolean): HostMessage[] {
  const isFold = (message: Message) => message.role === "toolResult" && textOf(message).startsWith(FOLD_OPENING);
  const foldAt = isBrief ? messages.length : messages.findIndex(isFold);
  return messages.map((message, at) => {
    const kept = withStubbedFragments(keptFromFilter(message, messages[at + 1]));
    return at < foldAt ? withoutRepeatedSender(kept, messages[at - 1]) : kept;
  }) as HostMessage[];
}
