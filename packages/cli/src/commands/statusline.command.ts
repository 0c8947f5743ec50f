import { addAbortSignal } from "node:stream";
import { json } from "node:stream/consumers";
import { isRecord } from "@contextclaw/core";
import { type StatusLine, statusLineOf } from "@contextclaw/insight";
import type { Command } from "commander";
import { duration, money, oneLine, tokens } from "../print/format.ts";
import { print, toJson, warn } from "../print/output.ts";

const SETTING = '"statusLine": { "type": "command", "command": "contextclaw statusline", "refreshInterval": 10 }';
const NO_INPUT = `No session came as JSON on stdin. Claude Code sends it once ~/.claude/settings.json has ${SETTING}`;
/** Claude Code sends its input at once. Another caller may leave stdin open and send nothing. */
const PATIENCE_MS = 2000;

const HELP = `
Prints one line: the session's cost, its context, and the time left on the prompt cache, or once that has expired,
what the next message will cost to write. Put this into ~/.claude/settings.json:

  ${SETTING}

Exit codes: 0 whatever the input, 2 bad usage.`;

function cachePart({ expiresAt, rewrite }: NonNullable<StatusLine["cache"]>, now: number): string {
  if (expiresAt > now) return `cache ${duration(expiresAt - now)} left`;
  if (!rewrite) return "cache cold";
  const price = rewrite.cost === null ? "no known price" : money(rewrite.cost);
  return `cache cold: next message writes ${tokens(rewrite.tokens)} (${price})`;
}

function lineOf({ model, cost, context, compacted, cache, unreadable }: StatusLine, now: number): string {
  const share = context?.share ? ` (${Math.round(context.share * 100)}%)` : "";
  const noContext = compacted ? "compacted: next message writes a new cache" : !unreadable && "no call yet";
  const parts = [
    model && oneLine(model, 32),
    cost !== undefined && money(cost),
    context ? `context ${tokens(context.tokens)}${share}` : noContext,
    cache && cachePart(cache, now),
    unreadable && `transcript not read: ${oneLine(unreadable)}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

async function run(flags: { json?: boolean }): Promise<void> {
  const { stdin } = process;
  const input = stdin.isTTY
    ? undefined
    : await json(addAbortSignal(AbortSignal.timeout(PATIENCE_MS), stdin)).catch(() => undefined);
  if (!isRecord(input)) return print(flags.json ? toJson({ error: NO_INPUT }) : NO_INPUT);
  const now = Date.now();
  const line = await statusLineOf(input, now, warn);
  print(flags.json ? toJson(line) : lineOf(line, now));
}

export function define(command: Command): void {
  command.option("--json", "print JSON").addHelpText("after", HELP).action(run);
}
