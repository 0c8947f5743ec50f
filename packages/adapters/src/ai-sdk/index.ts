import {
  ContextClawError,
  findProfile,
  isText,
  RECALL_TOOL,
  RECALL_TOOL_NAME,
  SYSTEM_ADDITION,
  textOf,
} from "@contextclaw/core";
import type { ToolAnswer } from "@contextclaw/core/public";
import { keepingLifetime } from "@contextclaw/wire";
import { gateway, jsonSchema, type LanguageModel, type Tool, type ToolSet, wrapLanguageModel } from "ai";
import { createBridge } from "../bridge.ts";
import type { AdapterOptions } from "../options.ts";
import { readCacheOptions, withCachePlan, withClearing } from "./cache.ts";
import { type CallParams, type PromptMessage, promptDialect } from "./dialect.ts";
import { guardTool, type ToolScope } from "./guard-tool.ts";

export type { AdapterOptions } from "../options.ts";

export interface WithContextClawOptions<TOOLS extends ToolSet> extends AdapterOptions {
  /** Names the conversation. Use the same one for all of its turns. */
  sessionId: string;
  model: LanguageModel;
  tools?: TOOLS;
}

/** The `model` and `tools` to spread into `generateText`, `streamText` or a `ToolLoopAgent`. */
export function withContextClaw<TOOLS extends ToolSet = Record<never, never>>(
  options: WithContextClawOptions<TOOLS>,
): { model: ReturnType<typeof wrapLanguageModel>; tools: TOOLS & { contextclaw_recall: RecallTool } } {
  const { sessionId, model, tools: own, ...shared } = options;
  if (typeof sessionId !== "string" || !sessionId) {
    throw new ContextClawError(
      "INVALID_INPUT",
      "withContextClaw needs a sessionId: a text that names the conversation.",
    );
  }
  if (!model) throw new ContextClawError("INVALID_INPUT", "withContextClaw needs the model that it is to wrap.");

  const scope: ToolScope = { bridge: createBridge(shared), sessionId, canRecall: false };
  const guarded = Object.entries(own ?? {}).map(([name, tool]) => [name, guardTool(name, tool, scope)]);
  const tools = { ...Object.fromEntries(guarded), [RECALL_TOOL_NAME]: recallTool(scope) };

  async function prepare(
    params: CallParams,
    { modelId, provider }: { modelId: string; provider: string },
  ): Promise<{ plain: CallParams; planned: CallParams }> {
    const offered = params.tools ?? [];
    scope.canRecall = offered.some((tool) => tool.name === RECALL_TOOL_NAME);
    const profile = findProfile({ model: modelId });
    const asked = readCacheOptions(params, provider, profile);
    const { messages, observed, cache, clearing } = await scope.bridge.prepare({
      ...asked,
      prefix: JSON.stringify(offered),
      sessionId,
      messages: params.prompt,
      dialect: promptDialect,
      model: modelId,
      // The SDK sends Chat Completions a tool's image as base64 text.
      imageResults: !provider.endsWith(".chat"),
      canRecall: scope.canRecall,
      // A tool that runs in the browser or at the provider is out of the guard's reach.
      writeGuard: offered.every((tool) => tools[tool.name]?.execute),
    });
    if (observed) {
      const plain = { ...params, tools: params.tools?.filter((tool) => tool.name !== RECALL_TOOL_NAME) };
      return { plain, planned: plain };
    }
    const plain = { ...params, prompt: scope.canRecall ? withAddition(messages) : messages };
    const leading = messages.findIndex(({ role }) => role !== "system");
    const markers = cache?.markers?.map((index) => index - leading);
    const left = () => readCacheOptions(plain, provider, profile).cacheTtlMs;
    const plan = cache && keepingLifetime({ ...cache, markers }, asked.cacheTtlMs, left);
    const planned = plan && leading >= 0 ? withCachePlan(plain, profile, plan) : plain;
    return { plain, planned: clearing ? withClearing(planned, clearing) : planned };
  }

  const wrapped = wrapLanguageModel({
    model: typeof model === "string" ? (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(model) : model,
    middleware: {
      wrapGenerate: async ({ params, model: inner }) =>
        scope.bridge.send(await prepare(params, inner), (sent) => inner.doGenerate(sent)),
      wrapStream: async ({ params, model: inner }) =>
        scope.bridge.send(await prepare(params, inner), (sent) => inner.doStream(sent)),
    },
  });
  return { model: wrapped, tools };
}

/** Inside the first system message, since some providers take only one. */
function withAddition(prompt: PromptMessage[]): PromptMessage[] {
  const [first] = prompt;
  return first?.role === "system"
    ? prompt.with(0, { ...first, content: `${first.content}\n\n${SYSTEM_ADDITION}` })
    : [{ role: "system", content: SYSTEM_ADDITION }, ...prompt];
}

/** Its output is text, or the blocks of an answer that holds an image. */
export type RecallTool = Tool<unknown, string | ToolAnswer["content"]>;

function recallTool({ bridge, sessionId }: ToolScope): RecallTool {
  return {
    description: RECALL_TOOL.description,
    inputSchema: jsonSchema(RECALL_TOOL.parameters as Parameters<typeof jsonSchema>[0]),
    async execute(input: unknown) {
      const { content, isError } = await bridge.recall(sessionId, input);
      const text = textOf({ role: "toolResult", content });
      if (isError) throw new Error(text);
      return content.every(isText) ? text : content;
    },
    toModelOutput({ output }) {
      if (typeof output === "string") return { type: "text", value: output };
      const value = output.map((block) =>
        block.type === "text"
          ? block
          : { type: "file" as const, mediaType: block.mimeType, data: { type: "data" as const, data: block.data } },
      );
      return { type: "content", value };
    },
  };
}
