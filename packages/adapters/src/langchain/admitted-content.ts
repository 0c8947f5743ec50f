/** A result that `admit` shortened is checkpointed whole, with the short form beside it, which is what is sent. */
import { pointerOf } from "@contextclaw/core";
import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { rebuild } from "./dialect.ts";

interface Admitted {
  /** Of the content that it was made from. */
  fingerprint: string;
  content: BaseMessage["content"];
}

const fingerprintOf = ({ content }: BaseMessage): string => pointerOf({ kind: "text", text: JSON.stringify(content) });

export function keepAdmitted(whole: ToolMessage, { content }: BaseMessage): ToolMessage {
  if (content === whole.content) return whole;
  const contextclaw: Admitted = { fingerprint: fingerprintOf(whole), content };
  return rebuild({ response_metadata: { ...whole.response_metadata, contextclaw } }, whole);
}

export function asAdmitted(message: BaseMessage): BaseMessage {
  if (!ToolMessage.isInstance(message)) return message;
  const admitted = message.response_metadata?.contextclaw as Admitted | undefined;
  // Other middleware may have redacted or cleared the result since, and that must win.
  if (!admitted || admitted.fingerprint !== fingerprintOf(message)) return message;
  return rebuild<BaseMessage>({ content: admitted.content }, message);
}
