import { type GateSettings, judgeRead } from "./judge-read.ts";

/**
 * The part of Claude Code's hook output that the gate uses. It never says "allow": that would skip the user's own
 * prompt.
 */
export type HookOutput =
  | { systemMessage: string }
  | {
      hookSpecificOutput: { hookEventName: "PreToolUse"; permissionDecision: "deny"; permissionDecisionReason: string };
    };

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parseEvent(input: string): Record<string, unknown> {
  let event: unknown;
  try {
    event = JSON.parse(input.trim());
  } catch (cause) {
    throw new Error(
      `The gate expects a hook event on stdin, and got ${input.trim() ? "text that is not JSON" : "nothing"}.`,
      { cause },
    );
  }
  if (isRecord(event) && typeof event.hook_event_name === "string") return event;
  throw new Error("The JSON on stdin is no Claude Code hook event: it has no hook_event_name.");
}

/** Answers a Claude Code hook event. Undefined means that nothing is to be printed, and the call takes its usual course. */
export async function answerHook(input: string, settings: GateSettings): Promise<HookOutput | undefined> {
  const event = parseEvent(input);
  if (event.hook_event_name !== "PreToolUse" || event.tool_name !== "Read" || !isRecord(event.tool_input))
    return undefined;
  const verdict = await judgeRead(
    event.tool_input,
    typeof event.cwd === "string" ? event.cwd : process.cwd(),
    settings,
  );
  if (verdict.action === "pass") return undefined;
  if (verdict.action === "report") return { systemMessage: verdict.message };
  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: verdict.message,
    },
  };
}
