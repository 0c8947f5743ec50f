import type { ToolCall } from "@contextclaw/core";
import type { AgentToolResultMiddleware } from "openclaw/plugin-sdk/agent-harness";
import { sessionFacts } from "../process-state.ts";
import type { Runtime } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";

export function register(api: PluginApi, runtime: Runtime): void {
  api.registerAgentToolResultMiddleware(
    (event, context) => runtime.attempt("compress a command's output", () => admit(runtime, event, context)),
    { runtimes: ["openclaw"] },
  );
}

async function admit(runtime: Runtime, ...[event, { sessionId, sessionKey }]: Parameters<AgentToolResultMiddleware>) {
  const { toolName, toolCallId, args, isError, result } = event;
  // In Code Mode `exec` runs JavaScript.
  const isShell = toolName === "exec" && typeof args.command === "string" && args.code === undefined;
  const mayRehydrate = runtime.settings.rehydrate && (toolName === "edit" || toolName === "apply_patch");
  // A session that our `assemble` has not seen is run by another context engine.
  const facts = sessionId && sessionFacts.get(sessionId);
  if (!(isShell || mayRehydrate) || !facts) return undefined;
  const call: ToolCall = { type: "toolCall", id: toolCallId, name: toolName, arguments: args };
  const message = { role: "toolResult", toolCallId, toolName, isError, ...result };
  const engine = await runtime.engineFor({ sessionKey });
  const admitted = await engine.admit({ sessionId, call, result: message, canRecall: facts.canRecall });
  return admitted === message ? undefined : { result: { ...result, content: admitted.content } };
}
