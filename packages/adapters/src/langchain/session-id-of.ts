import type { BaseMessage } from "@langchain/core/messages";

/** The thread id. An agent nested in the thread has a history of its own, so its place in the graph is added. */
export function sessionIdOf(configurable: Record<string, unknown> | undefined, messages: BaseMessage[]): string {
  const { thread_id: thread, checkpoint_ns: namespace = "" } = configurable ?? {};
  // LangGraph gives every message an id, so without a thread the first one names the conversation.
  if (thread === undefined || thread === null || thread === "") return `langchain:${messages[0]?.id}`;
  const parents = String(namespace).split("|").slice(0, -1);
  // A sub-agent starts afresh in each tool call. A subgraph's node goes on from turn to turn, under new task ids.
  return [thread, ...parents.map((node) => (node.startsWith("tools:") ? node : node.replace(/:.*/, "")))].join("|");
}
