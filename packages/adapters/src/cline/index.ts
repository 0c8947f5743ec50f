import { isRecord, isToolCall, RECALL_TOOL, SYSTEM_ADDITION, textOf } from "@contextclaw/core";
import { LRUCache } from "lru-cache";
import { type Bridge, createBridge } from "../bridge.ts";
import type { AdapterOptions } from "../options.ts";
import { argumentsOf, inputCallPart } from "../parts.ts";
import type { CallPiece, ClinePlugin, Hooks, Snapshot } from "./cline-types.ts";
import { batchedCallParts, messageDialect, readOutput, recallOutput } from "./dialect.ts";

export type { AdapterOptions } from "../options.ts";
export type * from "./cline-types.ts";

/** What an agent's latest model call told us. Of the hooks, only that one is given the session's id. */
type Conversations = LRUCache<string, { sessionId: string; canRecall: boolean }>;

const { name, description, parameters } = RECALL_TOOL;

/** A plugin for Cline's command line and for `ClineCore`. One instance serves any number of sessions. */
export function contextClawPlugin(options: AdapterOptions = {}): ClinePlugin {
  const bridge = createBridge(options);
  const conversations: Conversations = new LRUCache({ max: 10_000 });
  return {
    name: "contextclaw",
    manifest: { capabilities: ["hooks", "tools", "rules"] },
    hooks: hooksOf(bridge, conversations),
    setup(api) {
      api.registerRule({ id: "contextclaw", content: SYSTEM_ADDITION, whenToolAvailable: name });
      api.registerTool({
        name,
        description,
        inputSchema: parameters,
        retryable: false,
        async execute(input, context) {
          const answer = await bridge.recall(
            sessionIdOf(context.snapshot ?? { ...context, messages: [] }, context),
            input,
          );
          if (answer.isError) throw new Error(textOf({ role: "toolResult", content: answer.content }));
          return recallOutput(answer);
        },
      });
    },
  };
}

/**
 * Sub-agents and teammates share their parent's session id, and the ids of agents and conversations change on a
 * resume. The first message of the transcript tells them apart, and lasts.
 */
function sessionIdOf({ agentId, messages }: Snapshot, metadata: unknown): string {
  const session = isRecord(metadata) && typeof metadata.sessionId === "string" ? metadata.sessionId : agentId;
  return `${session}|${messages[0]?.id}`;
}

const callsOf = (call: CallPiece) =>
  (batchedCallParts(call, []) ?? [inputCallPart(call, [])]).map((part) => part.block).filter(isToolCall);

function hooksOf(bridge: Bridge, conversations: Conversations): Hooks {
  return {
    async beforeModel({ snapshot, request }) {
      const sessionId = sessionIdOf(snapshot, request.options?.metadata);
      const canRecall = request.tools.some((tool) => tool.name === name);
      conversations.set(snapshot.agentId, { sessionId, canRecall });
      const history = [...request.messages];
      const prefix = JSON.stringify([request.systemPrompt, request.tools.map((tool) => tool.name)]);
      const call = { sessionId, messages: history, dialect: messageDialect, model: undefined, prefix };
      const { messages } = await bridge.prepare({ ...call, canRecall, writeGuard: true, imageResults: true });
      return messages === history ? undefined : { messages: messages as typeof history };
    },

    async beforeTool({ snapshot, toolCall, input }) {
      const conversation = conversations.get(snapshot.agentId);
      const call = { name: toolCall.toolName, arguments: argumentsOf(input) };
      const reason = conversation && (await bridge.refusal(conversation.sessionId, call));
      return reason ? { skip: true, reason } : undefined;
    },

    async afterTool({ snapshot, toolCall, input, result }) {
      const conversation = conversations.get(snapshot.agentId);
      if (!conversation) return undefined;
      const { toolCallId, toolName } = toolCall;
      const read = () => readOutput({ type: "tool-result", toolCallId, toolName, ...result }, []);
      const admitted = await bridge.admit({
        ...conversation,
        calls: callsOf({ ...toolCall, input }),
        result,
        dialect: { read },
      });
      return admitted === result ? undefined : { result: admitted };
    },
  };
}
