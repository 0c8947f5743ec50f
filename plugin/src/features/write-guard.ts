import type { Runtime } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";

export function register(api: PluginApi, runtime: Runtime): void {
  api.on("before_tool_call", async ({ toolName, params }, { sessionId, sessionKey }) => {
    if (!sessionId) return undefined;
    const verdict = await runtime.attempt("check a write for stubs", async () => {
      const engine = await runtime.engineFor({ sessionKey });
      return engine.guardWrite({ sessionId, call: { name: toolName, arguments: params } });
    });
    return verdict?.allowed === false ? { block: true, blockReason: verdict.message } : undefined;
  });
}
