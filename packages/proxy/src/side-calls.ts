/** Requests that hold a conversation's history and are no step of it. They decide nothing. */
import {
  blocksOf,
  type Engine,
  estimateTokens,
  findProfile,
  isThinking,
  type Message,
  omittedFrom,
  RECALL_TOOL_NAME,
  textOf,
} from "@contextclaw/core";
import { dryRun } from "@contextclaw/engine";
import { prefixOf } from "@contextclaw/wire";
import type { CallToAssemble } from "./assemble-call.ts";

const USUAL_WINDOW = 200_000;
/** For the prompt, the tools and the summary itself. */
const RESERVED_TOKENS = 50_000;
/** What is added is paid for in full, and a summary of a few pages gains little from more. */
const MOST_TOKENS = 60_000;
const CHARS_PER_TOKEN = 3;

/** The body of a request for a count: the history as the next call would send it. */
export async function forCount(engine: Engine, { request, history, asked, models }: CallToAssemble) {
  const prefix = prefixOf(request.body, findProfile({ model: asked.model }, models));
  const { messages } = history;
  const view = await engine.assemble(dryRun("plan", { ...asked, messages, prefix, can: request.protocol.can }));
  return { text: request.print(request.withHistory(history.writeBack(view.messages))) };
}

/**
 * The body of a request for a summary. It is the view that the provider has cached, with what that omits put in before
 * the last reply, where the cached part ends. The client's own history may be several windows long by now.
 */
export async function forSummary(engine: Engine, { request, history, asked, models }: CallToAssemble) {
  const { contextWindow = USUAL_WINDOW, staleThinking } = findProfile({ model: asked.model }, models);
  const { can } = request.protocol;
  const { messages: view, estimatedTokens } = await engine.assemble(
    dryRun("replay", { ...asked, messages: history.messages, can, canRecall: true }),
  );
  const chars = CHARS_PER_TOKEN * Math.min(MOST_TOKENS, contextWindow - RESERVED_TOKENS - estimatedTokens);
  const added = omittedFrom(view, history.messages, chars, asked.recallToolName ?? RECALL_TOOL_NAME);
  const place = view.findLastIndex(({ role }) => role === "assistant");
  const reply = view[place];
  const kept = reply && staleThinking === "refused" ? withoutThinking(reply) : reply;
  const fits = kept && added.length > 0 && (kept === reply || (can.drop && blocksOf(kept).length > 0));
  const sent = history.writeBack(fits ? view.toSpliced(place, 1, ...added, kept) : view);
  const restoredTokens = fits ? estimateTokens(added.map(textOf).join("")) : undefined;
  return { text: request.print(request.withHistory(sent)), restoredTokens };
}

const withoutThinking = (reply: Message): Message =>
  blocksOf(reply).some(isThinking)
    ? { ...reply, content: blocksOf(reply).filter((block) => !isThinking(block)) }
    : reply;
