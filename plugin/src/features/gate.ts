import { judgeRead } from "@contextclaw/gate";
import type { Runtime } from "../runtime.ts";
import type { HostConfig, PluginApi } from "../sdk.ts";

/** Hooks run before the host's own path checks, and a refusal tells the model a file's length. */
function isConfined({ tools, agents }: HostConfig, agentId: string): boolean {
  const agent = agents?.entries?.[agentId];
  const sandbox = agent?.sandbox?.mode ?? agents?.defaults?.sandbox?.mode ?? "off";
  return sandbox !== "off" || (agent?.tools?.fs?.workspaceOnly ?? tools?.fs?.workspaceOnly ?? false);
}

export function register(api: PluginApi, runtime: Runtime): void {
  if (runtime.gate.mode === "off") return;
  api.on("before_tool_call", async ({ toolName, params }, { agentId = "main" }) => {
    if (toolName !== "read") return undefined;
    const verdict = await runtime.attempt("check the size of a read", () => {
      const workspace = api.runtime.agent.resolveAgentWorkspaceDir(api.config, agentId);
      return judgeRead(params, workspace, { ...runtime.gate, confined: isConfined(api.config, agentId) });
    });
    if (verdict?.action === "report") api.logger.warn(verdict.message);
    return verdict?.action === "deny" ? { block: true, blockReason: verdict.message } : undefined;
  });
}
