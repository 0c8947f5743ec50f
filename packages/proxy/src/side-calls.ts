/** Requests that hold a conversation's history and are no step of it. They decide nothing. */
import {
  type Assembled,
  type AssembleRequest,
  blocksOf,
  type ClearingPlan,
  type Engine,
  estimateTokens,
  findProfile,
  isThinking,
  isToolCall,
  type Message,
  omittedFrom,
  RECALL_TOOL_NAME,
  textOf,
  USUAL_WINDOW,
} from "@contextclaw/core";
import { dryRun } from "@contextclaw/engine";
import { assembleCall, type CallToAssemble } from "./assemble-call.ts";

/** For the prompt, the tools and the summary itself. */
const RESERVED_TOKENS = 50_000;

/** A request for a count gets the history, and the clearing, that the next call would send. */
export async function countCall(engine: Engine, call: CallToAssemble) {
  const asked = { ...call.asked, can: { clear: call.asked.can?.clear } };
  const assemble = (request: AssembleRequest) => engine.assemble(dryRun("plan", request));
  const { text, beta, plainText } = await assembleCall({ assemble }, { ...call, asked });
  return { text, beta, plainText };
}

/**
 * A request for a summary gets the view that the provider has cached, with what that omits put in before the last
 * reply, where the cached part ends. The client's own history may be several windows long by now.
 */
export async function summaryCall(engine: Engine, call: CallToAssemble) {
  const { messages } = call.history;
  // Its prompt must not count as a new turn, which would end the clearing that the cached view has.
  for (const message of messages.slice(messages.findLastIndex(isReply) + 1))
    if (message.role === "user") message.role = "custom";
  let restoredTokens: number | undefined;
  async function assemble(request: AssembleRequest): Promise<Assembled> {
    const view = await engine.assemble(dryRun("replay", { ...request, canRecall: true }));
    const restored = withOmitted(view, call);
    restoredTokens = restored?.tokens;
    return restored?.assembled ?? view;
  }
  const asked = { ...call.asked, can: { ...call.asked.can, keepWarm: false } };
  const { text, beta, plainText } = await assembleCall({ assemble }, { ...call, asked });
  return { text, beta, plainText, restoredTokens };
}

const isReply = ({ role }: Message): boolean => role === "assistant";

function withOmitted(view: Assembled, { request, history, asked, models }: CallToAssemble) {
  const { messages, estimatedTokens, clearing, cache } = view;
  const { contextWindow = USUAL_WINDOW, staleThinking } = findProfile({ model: asked.model }, models);
  const room = contextWindow - RESERVED_TOKENS - estimatedTokens;
  const seen = clearing ? withoutCleared(messages, clearing) : messages;
  const added = omittedFrom(seen, history.messages, room, asked.recallToolName ?? RECALL_TOOL_NAME);
  const place = messages.findLastIndex(isReply);
  const reply = messages[place];
  if (!reply || added.length === 0) return undefined;
  const kept = staleThinking === "refused" ? withoutThinking(reply) : reply;
  if (kept !== reply && !(request.protocol.can.drop && blocksOf(kept).length > 0)) return undefined;
  const assembled: Assembled = {
    ...view,
    messages: messages.toSpliced(place, 1, ...added, kept),
    // Nothing will read this request again, so it asks for no longer lifetime.
    cache: cache && { markers: cache.markers?.map((index) => (index < place ? index : index + added.length)) },
    clearing: clearing && { ...clearing, keep: clearing.keep + 1 },
  };
  return { assembled, tokens: estimateTokens(added.map(textOf).join("")) };
}

/** What the model sees once the server has cleared the results of all but the latest calls. */
function withoutCleared(messages: Message[], { keep, excludeTools }: ClearingPlan): Message[] {
  const calls = messages.flatMap(blocksOf).filter(isToolCall);
  const older = calls.slice(0, Math.max(0, calls.length - keep));
  const cleared = new Set(older.flatMap(({ id, name }) => (excludeTools.includes(name) ? [] : id)));
  return messages.filter(({ toolCallId = "" }) => !cleared.has(toolCallId));
}

const withoutThinking = (reply: Message): Message =>
  blocksOf(reply).some(isThinking)
    ? { ...reply, content: blocksOf(reply).filter((block) => !isThinking(block)) }
    : reply;
