import { isContextClawError, messageOf } from "@contextclaw/core";
import { CommanderError } from "commander";

export const EXIT = { failed: 1, usage: 2 } as const;

/** Text from a transcript or a file name, made harmless for a terminal. Line breaks and tabs stay. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "\ufffd");

/** Prints the cause without a stack trace (set CONTEXTCLAW_DEBUG for one), and returns the exit code. */
export function reportFailure(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
  const debug = process.env.CONTEXTCLAW_DEBUG && error instanceof Error;
  process.stderr.write(`contextclaw: ${printable(debug ? String(error.stack) : messageOf(error))}\n`);
  return isContextClawError(error) && error.code.startsWith("INVALID_") ? EXIT.usage : EXIT.failed;
}
