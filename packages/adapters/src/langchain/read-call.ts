import type { BaseMessage } from "@langchain/core/messages";

export interface ModelInfo {
  model: string | undefined;
  /** The package or the provider that it comes from. */
  provider: string;
  imageResults: boolean;
}

/** From a chat model, one with bound settings, or one that was named by a string. */
export function describeModel(chatModel: unknown): ModelInfo {
  const fields = (chatModel ?? {}) as Record<string, unknown>;
  const inner = fields.bound ?? fields._defaultConfig;
  if (inner) return describeModel(inner);
  const id = fields.model ?? fields.modelName;
  const provider = `${fields.lc_namespace ?? fields.modelProvider}`;
  return {
    model: typeof id === "string" ? id : undefined,
    provider,
    imageResults: fields.useResponsesApi === true || /anthropic|google|bedrock/.test(provider),
  };
}

/** The thread id. An agent nested in the thread has a history of its own, so its place in the graph is added. */
export function sessionIdOf(configurable: Record<string, unknown> | undefined, messages: BaseMessage[]): string {
  const { thread_id: thread, checkpoint_ns: namespace = "" } = configurable ?? {};
  if (thread === undefined || thread === null || thread === "") return `langchain:${firstQuestion(messages)?.id}`;
  const parents = String(namespace).split("|").slice(0, -1);
  // A sub-agent starts afresh in each tool call. A subgraph's node goes on from turn to turn, under new task ids.
  return [thread, ...parents.map((node) => (node.startsWith("tools:") ? node : node.replace(/:.*/, "")))].join("|");
}

/**
 * Names a conversation that has no thread, since LangGraph gives every message an id. It is the one that the model
 * first answered: what comes before it, a system prompt or examples, can be shared by all of an app's users.
 */
function firstQuestion(messages: BaseMessage[]): BaseMessage | undefined {
  const reply = messages.findIndex(
    ({ type, response_metadata }) => type === "ai" && Object.keys(response_metadata ?? {}).length > 0,
  );
  const before = reply < 0 ? messages : messages.slice(0, reply);
  return before.findLast(({ type }) => type === "human") ?? messages[0];
}
