import { type Message, textOf } from "@contextclaw/core";
import type { Session } from "@contextclaw/insight";

const LONGEST = 120;

/** The start of a text, on one line. */
export function firstWords(text: string): string {
  const line = text
    .slice(0, LONGEST * 8)
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
    .trim();
  return line.length > LONGEST ? `${line.slice(0, LONGEST).toWellFormed()}…` : line;
}

/** Clients put tags, instructions and notices in the user's name. */
const FROM_THE_CLIENT = /^\s*(<[a-z]|# AGENTS\.md|Caveat:|Base directory for this skill|\[Request interrupted)/i;
const SLASH_COMMAND =
  /<command-name>([^<]*)<\/command-name>[^<]*(?:<command-message>[^<]*<\/command-message>\s*)?<command-args>([^<]+)/;

function typedIn(message: Message): string {
  if (message.role !== "user") return "";
  const text = textOf(message);
  const [, command, args] = SLASH_COMMAND.exec(text.slice(0, 2000)) ?? [];
  if (command) return firstWords(`${command} ${args}`);
  return FROM_THE_CLIENT.test(text) ? "" : firstWords(text);
}

/** The first words that the user typed in this session. */
export function titleOf({ stretches }: Session): string | undefined {
  for (const { messages } of stretches) {
    const first = messages.find((message) => !message.inherited && typedIn(message));
    if (first) return typedIn(first);
  }
  return undefined;
}
