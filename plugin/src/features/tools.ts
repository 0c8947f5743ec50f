/** The recall tool, and what runs before and after every other tool. */
import { isRecord, RECALL_TOOL, SCRIPT, type ToolCall } from "@contextclaw/core";
import { judgeRead } from "@contextclaw/gate";
import type { AgentToolResultMiddleware } from "openclaw/plugin-sdk/agent-harness";
import { sessionFacts } from "../process-state.ts";
import type { Runtime } from "../runtime.ts";
import type { HostConfig, PluginApi } from "../sdk.ts";

export function register(api: PluginApi, runtime: Runtime): void {
  for (const add of [offerRecall, guardWrites, compressResults, gateReads]) add(api, runtime);
}

/**
 * The host refuses arguments that the tool's schema lacks, such as `offset`, though the engine understands them. It
 * also reads its arguments from JSON in `id`, which the schema allows.
 */
function pastSchema(args: unknown): unknown {
  const types = new Map(Object.entries(RECALL_TOOL.parameters.properties).map(([name, { type }]) => [name, type]));
  const fits = ([name, value]: [string, unknown]) =>
    types.get(name) === (Number.isInteger(value) ? "integer" : typeof value);
  return isRecord(args) && Object.entries(args).every(fits) ? args : { id: JSON.stringify({ arguments: args }) };
}

function offerRecall(api: PluginApi, runtime: Runtime): void {
  api.registerTool(
    ({ sessionId, sessionKey }) => ({
      ...RECALL_TOOL,
      label: "Recall",
      // Otherwise it hides behind Tool Search or Code Mode, and each recall takes extra requests.
      catalogMode: "direct-only",
      prepareArguments: pastSchema,
      async execute(_callId: string, args: unknown) {
        if (!sessionId) throw new Error("There is nothing to recall outside a conversation.");
        const engine = await runtime.engineFor({ sessionKey });
        const { content, isError } = await engine.answerRecall({ sessionId, arguments: args });
        return { content, details: { status: isError ? "error" : "ok" } };
      },
    }),
    { name: RECALL_TOOL.name },
  );
}

function guardWrites(api: PluginApi, runtime: Runtime): void {
  api.on("before_tool_call", async ({ toolName, params }, { sessionId, sessionKey }) => {
    if (!sessionId) return undefined;
    const verdict = await runtime.attempt("check a write for stubs", async () => {
      const engine = await runtime.engineFor({ sessionKey });
      return engine.guardWrite({ sessionId, call: { name: toolName, arguments: params } });
    });
    return verdict?.allowed === false ? { block: true, blockReason: verdict.message } : undefined;
  });
}

/** Hooks run before the host's own path checks, and a refusal tells the model a file's length. */
function isConfined({ tools, agents }: HostConfig, agentId: string): boolean {
  const agent = agents?.entries?.[agentId];
  const sandbox = agent?.sandbox?.mode ?? agents?.defaults?.sandbox?.mode ?? "off";
  return sandbox !== "off" || (agent?.tools?.fs?.workspaceOnly ?? tools?.fs?.workspaceOnly ?? false);
}

function gateReads(api: PluginApi, runtime: Runtime): void {
  if (runtime.gate.mode === "off") return;
  api.on("before_tool_call", async ({ toolName, params }, { agentId = "main" }) => {
    if (toolName !== "read") return undefined;
    const verdict = await runtime.attempt("check the size of a read", () => {
      return judgeRead(params, runtime.workspaceOf(agentId), {
        ...runtime.gate,
        confined: isConfined(api.config, agentId),
      });
    });
    if (verdict?.action === "report") api.logger.warn(verdict.message);
    return verdict?.action === "deny" ? { block: true, blockReason: verdict.message } : undefined;
  });
}

function compressResults(api: PluginApi, runtime: Runtime): void {
  api.registerAgentToolResultMiddleware(
    (event, context) => runtime.attempt("compress a command's output", () => admit(runtime, event, context)),
    { runtimes: ["openclaw"] },
  );
}

async function admit(runtime: Runtime, ...[event, { sessionId, sessionKey }]: Parameters<AgentToolResultMiddleware>) {
  const { toolName, toolCallId, args, isError, result } = event;
  // A script gets its tools' results whole. What it returns comes here afterwards, as the result of `exec` too.
  const isShell = toolName === "exec" && !toolCallId.startsWith(SCRIPT.innerCallId);
  const isToolSearch = toolName === "tool_call";
  const mayRehydrate = runtime.settings.rehydrate && (toolName === "edit" || toolName === "apply_patch");
  // A session that our `assemble` has not seen is run by another context engine.
  const facts = sessionId && sessionFacts.get(sessionId);
  if (!(isShell || isToolSearch || mayRehydrate) || !facts) return undefined;
  const call: ToolCall = { type: "toolCall", id: toolCallId, name: toolName, arguments: args };
  const message = { role: "toolResult", toolCallId, toolName, isError, ...result };
  const engine = await runtime.engineFor({ sessionKey });
  const admitted = await engine.admit({ sessionId, call, result: message, canRecall: facts.canRecall });
  return admitted === message ? undefined : { result: { ...result, content: admitted.content } };
}
