/** The history that one turn is sent: the engine's view for a chat turn, and a brief for the host's own. */
import { estimateTokens, type Message, RECALL_TOOL_NAME, SYSTEM_ADDITION, textOf } from "@contextclaw/core";
import { parseAgentSessionKey } from "openclaw/plugin-sdk/routing";
import { isFlush, scheduleFlush } from "./compaction/memory-flush.ts";
import { digestTokens } from "./compaction/summarise.ts";
import { isTimedPrompt } from "./heartbeats.ts";
import { type Chat, followBranch, forkedFrom } from "./history/branches.ts";
import { forTheHost } from "./history/for-the-host.ts";
import { isNearHostLimit, restoreHistory, withStartOfSource } from "./history/restore-history.ts";
import { historyBudget } from "./history-budget.ts";
import { hostTariff } from "./host-tariff.ts";
import { NO_RECALL_NOTICE, noteForeignRuntime, serverClearingNotice } from "./notices.ts";
import { sessionFacts } from "./process-state.ts";
import { promptFilesStamp } from "./prompt-files.ts";
import type { Runtime, Turn } from "./runtime.ts";
import type { AssembleParams, ContextEngine, HostConfig, HostMessage } from "./sdk.ts";

type AssembleResult = Awaited<ReturnType<ContextEngine["assemble"]>>;

/** Whatever fails, there is a history. */
export async function assembleTurn(
  runtime: Runtime,
  config: HostConfig,
  params: AssembleParams,
): Promise<AssembleResult> {
  if (noteForeignRuntime(runtime, params)) return untouched(params.messages);
  if (isFlush(params)) return (await briefFlush(runtime, params)) ?? untouched(params.messages);
  const { sessionId, sessionKey, model, prompt } = params;
  const provider = params.runtimeSettings?.model.provider ?? undefined;
  const agentId = parseAgentSessionKey(sessionKey)?.agentId;
  const route = { config, provider, model, agentId };
  const canRecall = params.availableTools?.has(RECALL_TOOL_NAME) ?? false;
  const clearing = await runtime.attempt("check for server-side clearing", () => serverClearingNotice(route));
  const notices = [clearing, canRecall ? undefined : NO_RECALL_NOTICE].filter((notice) => notice !== undefined);
  const facts = { ...sessionFacts.get(sessionId), canRecall, notices, shouldCompact: false };
  sessionFacts.set(sessionId, facts);
  if (clearing) runtime.warn(clearing);

  const { observe } = runtime.settings;
  const restored = observe
    ? undefined
    : await runtime.attempt("restore the start of a long conversation", () => restoreHistory(config, params));
  const history = (restored ?? params.messages) as Message[];
  if (sessionKey && canRecall) await keepBranch(runtime, config, { sessionId, sessionKey, history });
  const tariff = await runtime.attempt("find the prices", () => hostTariff(route, history, runtime.settings.models));
  const isTimed = isTimedPrompt(config, agentId, prompt);
  const mayBrief = canRecall && !observe && runtime.briefTokens > 0 && isTimed;
  const brief = mayBrief ? await briefOf(runtime, params, history, runtime.briefTokens, true) : undefined;
  const stepBudget = historyBudget(params.tokenBudget, []);
  const turn: Turn = { sessionId, sessionKey, model, provider, tariff, stepBudget, canRecall, isBriefed: !!brief };
  const systemPromptAddition = await systemAddition(runtime, turn);
  if (brief) return { ...brief, systemPromptAddition };

  const assembled = await runtime.attempt("assemble the context", async () => {
    const files = promptFilesStamp(runtime.workspaceOf(agentId));
    const prefix = JSON.stringify([systemPromptAddition, [...(params.availableTools ?? [])].sort(), files]);
    const can = { fold: true, skipIdle: true, setLifetime: runtime.plansCache(turn) };
    const tokenBudget = historyBudget(params.tokenBudget, history);
    facts.request = {
      sessionId,
      model,
      provider,
      tariff,
      tokenBudget,
      canRecall,
      prefix,
      can,
      cadence: "turn",
      writeGuard: true,
    };
    return (await runtime.engineFor(turn)).assemble({ ...facts.request, prompt, messages: history });
  });
  if (!assembled) return { ...untouched(history as HostMessage[]), systemPromptAddition };
  const { messages, estimatedTokens, report } = assembled;
  if (observe) return { messages: params.messages, estimatedTokens, systemPromptAddition };

  // The host never flushes memory before a heartbeat.
  if (sessionKey && !isTimed) {
    const wantsCompaction = isNearHostLimit(sessionId) || report.shouldCompact === true;
    const sizes = { tokens: report.originalTokens, budget: params.tokenBudget ?? Infinity };
    const growth = { sessionId, sessionKey, history, wantsCompaction, ...sizes };
    const awaitsFlush = await runtime.attempt("schedule a memory flush", () => scheduleFlush(runtime, config, growth));
    facts.shouldCompact = wantsCompaction && !awaitsFlush;
  }
  return { messages: forTheHost(messages, false), estimatedTokens, systemPromptAddition };
}

function briefOf(runtime: Runtime, session: AssembleParams, messages: Message[], tokens: number, canRecall: boolean) {
  return runtime.attempt("write a brief", async () => {
    const engine = await runtime.engineFor(session);
    const brief = await engine.brief({ sessionId: session.sessionId, messages, tokens, canRecall });
    return { messages: forTheHost(brief.messages, true), estimatedTokens: brief.estimatedTokens };
  });
}

/** A flush has a session of its own, in which no pointer could be redeemed. */
async function briefFlush(runtime: Runtime, params: AssembleParams): Promise<AssembleResult | undefined> {
  if (runtime.settings.observe) return undefined;
  const history = withStartOfSource(params.messages as Message[]);
  return briefOf(runtime, params, history, digestTokens(params.tokenBudget), false);
}

function keepBranch(runtime: Runtime, config: HostConfig, session: Omit<Chat, "forkedFrom">) {
  const chat = { ...session, forkedFrom: () => forkedFrom(config, session.sessionKey) };
  return runtime.attempt("follow a rewind or a fork", () =>
    followBranch(runtime.storeFor(chat), chat).catch((error) => {
      // The engine is about to meet the same fault, and reports it.
      if (!String(error?.code).startsWith("STORE_")) throw error;
    }),
  );
}

async function systemAddition(runtime: Runtime, turn: Turn): Promise<string | undefined> {
  const own = turn.canRecall && !runtime.settings.observe ? SYSTEM_ADDITION : undefined;
  const lines = await Promise.all(runtime.onTurn.map((hook) => runtime.attempt("start the turn", () => hook(turn))));
  return [own, ...lines].filter(Boolean).join("\n") || undefined;
}

function untouched(messages: HostMessage[]): AssembleResult {
  const estimatedTokens = (messages as Message[]).reduce((sum, message) => sum + estimateTokens(textOf(message)), 0);
  return { messages, estimatedTokens };
}
