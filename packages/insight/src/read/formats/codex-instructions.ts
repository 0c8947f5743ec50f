/** What Codex adds to a conversation beside the user's words. */
import { blocksOf, isText } from "@contextclaw/core";
import { type PrefixPart, splitInstructions } from "@contextclaw/wire";
import type { RecordedMessage } from "../../session.ts";

/** It sends these in the user's role. */
const AS_USER = /^(?:# AGENTS\.md instructions|<user_instructions>|<environment_context>)/;

export interface Instruction {
  message: RecordedMessage;
  parts: PrefixPart[];
}

/** Most open with a tag that says what they are. */
const labelOf = (text: string): string =>
  /^\s*<([\w ]{1,40})>/.exec(text)?.[1]?.replaceAll("_", " ") ?? "developer instructions";

export function instructionOf(text: string, timestamp: number | undefined, name = labelOf(text)): Instruction {
  const parts = splitInstructions(text).map((part) => (part.kind === "system" ? { ...part, name } : part));
  const label = parts.some(({ kind }) => kind === "system") ? name : parts.map((part) => part.name).join(", ") || name;
  return { message: { role: "system", content: text, timestamp, added: { label } }, parts };
}

/** The texts of a message that Codex wrote itself. Undefined for any other. */
export function instructionTextsOf(message: RecordedMessage): string[] | undefined {
  const blocks = blocksOf(message);
  if (!blocks.every(isText)) return undefined;
  const texts = blocks.map(({ text }) => text);
  const isOwn = message.role === "system" || (message.role === "user" && texts.every((text) => AS_USER.test(text)));
  return isOwn ? texts : undefined;
}
