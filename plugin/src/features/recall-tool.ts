import { RECALL_TOOL } from "@contextclaw/core";
import type { Runtime } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";

export function register(api: PluginApi, runtime: Runtime): void {
  api.registerTool(
    ({ sessionId, sessionKey }) => ({
      ...RECALL_TOOL,
      label: "Recall",
      // Otherwise it hides behind Tool Search or Code Mode, and each recall takes extra requests.
      catalogMode: "direct-only",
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
