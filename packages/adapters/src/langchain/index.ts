import { findProfile, isText, RECALL_TOOL, SYSTEM_ADDITION, type ToolAnswer, textOf } from "@contextclaw/core";
import { keepingLifetime } from "@contextclaw/wire";
import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import {
  type AgentMiddleware,
  createMiddleware,
  MiddlewareError,
  ToolInvocationError,
  type ToolRuntime,
  tool,
} from "langchain";
import { LRUCache } from "lru-cache";
import { createBridge } from "../bridge.ts";
import type { AdapterOptions } from "../options.ts";
import { readCacheOptions, withCachePlan, withClearing } from "./cache.ts";
import { asAdmitted, messageDialect as dialect, keepAdmitted } from "./dialect.ts";
import { describeModel, sessionIdOf } from "./read-call.ts";

export type { AdapterOptions } from "../options.ts";

export interface ContextClawMiddlewareOptions extends AdapterOptions {
  /**
   * LangChain ends the run on a tool's error once any middleware wraps tools. So by default this one hands the error
   * to the model, as an agent without middleware does. With `false`, the error is thrown on.
   */
  catchToolErrors?: boolean;
}

/** Middleware for `createAgent`. It changes what is sent to the model, never the checkpointed history. */
export function contextClawMiddleware(options: ContextClawMiddlewareOptions = {}): AgentMiddleware {
  const { catchToolErrors = true, ...shared } = options;
  const bridge = createBridge(shared);
  const offeredRecall = new LRUCache<string, boolean>({ max: 10_000 });
  const { name, description, parameters: schema } = RECALL_TOOL;

  const answerRecall = async (sessionId: string, input: unknown, callId = "") => {
    const answer = await bridge.recall(sessionId, input);
    const status = answer.isError ? "error" : "success";
    return new ToolMessage({ name, tool_call_id: callId, status, content: contentOf(answer) });
  };
  const recall = tool(
    (input: unknown, { configurable, state, toolCall }: ToolRuntime<{ messages: BaseMessage[] }>) =>
      answerRecall(sessionIdOf(configurable, state.messages), input, toolCall?.id),
    { name, description, schema },
  );

  return createMiddleware({
    name: "ContextClaw",
    tools: [recall],

    async wrapModelCall(request, handler) {
      const sessionId = sessionIdOf(request.runtime.configurable, request.state.messages);
      const canRecall = request.tools.includes(recall);
      offeredRecall.set(sessionId, canRecall);
      const { provider, ...model } = describeModel(request.model);
      const profile = findProfile({ model: model.model });
      const asked = readCacheOptions(request, provider, profile);
      const { messages, observed, cache, clearing } = await bridge.prepare({
        ...asked,
        prefix: JSON.stringify([
          request.systemMessage.text,
          request.tools.map((each) => [each.name, each.description]),
        ]),
        sessionId,
        messages: canRecall ? request.messages.map(asAdmitted) : request.messages,
        dialect,
        ...model,
        canRecall,
        writeGuard: true,
      });
      if (observed) return handler({ ...request, tools: request.tools.filter((each) => each !== recall) });
      const addition = request.systemMessage.text ? `\n\n${SYSTEM_ADDITION}` : SYSTEM_ADDITION;
      const plain = {
        ...request,
        messages,
        ...(canRecall && { systemMessage: request.systemMessage.concat(addition) }),
      };
      const left = () => readCacheOptions(plain, provider, profile).cacheTtlMs;
      const planned = cache ? withCachePlan(plain, profile, keepingLifetime(cache, asked.cacheTtlMs, left)) : plain;
      return bridge.send({ plain, planned: clearing ? withClearing(planned, clearing) : planned }, handler);
    },

    async wrapToolCall(request, handler) {
      const sessionId = sessionIdOf(request.runtime.configurable, request.state.messages);
      const call = { id: request.toolCall.id ?? "", name: request.toolCall.name, arguments: request.toolCall.args };
      const failure = (content: string) =>
        new ToolMessage({ name: call.name, tool_call_id: call.id, status: "error", content });
      const refusal = await bridge.refusal(sessionId, call);
      if (refusal) return failure(refusal);

      const result = await (async () => handler(request))().catch((error: unknown) => {
        // LangChain refuses arguments that the schema lacks, such as `offset`, though the engine understands them.
        if (request.tool === recall && ToolInvocationError.isInstance(error))
          return answerRecall(sessionId, call.arguments, call.id);
        if (!catchToolErrors || request.runtime.signal?.aborted || belongsToLangChain(error)) throw error;
        return failure(`${error}\n Please fix your mistakes.`);
      });
      if (!ToolMessage.isInstance(result)) return result;
      const canRecall = offeredRecall.get(sessionId) ?? false;
      return keepAdmitted(result, await bridge.admit({ sessionId, calls: [call], result, dialect, canRecall }));
    },
  });
}

/** An interrupt, a jump to the parent graph, bad tool input, or another middleware's failure. */
const belongsToLangChain = (error: unknown): boolean =>
  (error as { is_bubble_up?: boolean } | undefined)?.is_bubble_up === true ||
  ToolInvocationError.isInstance(error) ||
  MiddlewareError.isInstance(error);

function contentOf({ content }: ToolAnswer): ToolMessage["content"] {
  if (content.every(isText)) return textOf({ role: "toolResult", content });
  // The one spelling of an image that every provider package reads.
  return content.map((block) =>
    block.type === "text"
      ? { type: "text", text: block.text }
      : { type: "image_url", image_url: { url: `data:${block.mimeType};base64,${block.data}` } },
  );
}
