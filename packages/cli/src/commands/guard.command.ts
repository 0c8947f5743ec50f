import { text } from "node:stream/consumers";
import { pointersIn, type WriteVerdict } from "@contextclaw/core";
import { GUARD_PATH } from "@contextclaw/proxy";
import { parseObject } from "@contextclaw/wire";
import type { Command } from "commander";
import { asHook } from "../as-hook.ts";
import { askProxy } from "../ask-proxy.ts";

const HELP = `
Reads one PreToolUse event of Claude Code or Codex, or one BeforeTool event of Gemini CLI, on stdin. \`contextclaw run\`
and \`contextclaw enable\` set it up.

Exit codes: 0 answered, 1 bad input or options. Never 2, on which the agent would block the call.`;

/** A refusal can be mended, and an overwritten file cannot. */
const UNCHECKED: WriteVerdict = {
  allowed: false,
  message: "Refused: this call holds a ContextClaw marker, and the proxy that could check it does not answer.",
};

async function guard(proxy: string): Promise<void> {
  if (process.stdin.isTTY) throw new Error("The guard is a hook, and reads its event on stdin. Add --help for more.");
  const event = parseObject(await text(process.stdin));
  if (typeof event?.hook_event_name !== "string") throw new Error("The text on stdin is no hook event in JSON.");
  const input = JSON.stringify(event.tool_input ?? "");
  const holdsMarker = input.includes("[contextclaw") && pointersIn(input).length > 0;
  const verdict = await askProxy<WriteVerdict>(proxy, GUARD_PATH, event).catch(() => holdsMarker && UNCHECKED);
  // It never says "allow", which would skip the user's own prompt.
  if (!verdict || verdict.allowed) return;
  const { message: reason } = verdict;
  const hookSpecificOutput = {
    hookEventName: "PreToolUse",
    permissionDecision: "deny",
    permissionDecisionReason: reason,
  };
  console.log(
    JSON.stringify(event.hook_event_name === "BeforeTool" ? { decision: "deny", reason } : { hookSpecificOutput }),
  );
}

export function define(command: Command): void {
  asHook(command).argument("<proxy>", "the agent's base URL").addHelpText("after", HELP).action(guard);
}
