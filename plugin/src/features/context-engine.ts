import { estimateTokens, type Message, RECALL_TOOL_NAME, SYSTEM_ADDITION, textOf } from "@contextclaw/core";
import { delegateCompactionToRuntime } from "openclaw/plugin-sdk/core";
import { parseAgentSessionKey } from "openclaw/plugin-sdk/routing";
import { compactIfItPays } from "../compact-if-it-pays.ts";
import { type Chat, followBranch, forkedFrom } from "../history/branches.ts";
import { restoreHistory } from "../history/restore-history.ts";
import { historyBudget } from "../history-budget.ts";
import { hostTariff } from "../host-tariff.ts";
import { NO_RECALL_NOTICE, noteForeignRuntime, serverClearingNotice } from "../notices.ts";
import { sessionFacts } from "../process-state.ts";
import type { Runtime, Turn } from "../runtime.ts";
import {
  type AssembleParams,
  type ContextEngine,
  type HostConfig,
  type HostMessage,
  PLUGIN_ID,
  type PluginApi,
} from "../sdk.ts";

export function register(api: PluginApi, runtime: Runtime): void {
  api.registerContextEngine(PLUGIN_ID, ({ config }) => createContextEngine(runtime, config ?? api.config));
}

/** The host makes one of these for each turn, so it holds no state. */
function createContextEngine(runtime: Runtime, config: HostConfig): ContextEngine {
  return {
    info: {
      id: PLUGIN_ID,
      name: "ContextClaw",
      ownsCompaction: false,
      // Without these and `commitTurn`, the host uses its own engine instead.
      transcriptSemantics: {
        currentTurnFence: "before-current-turn-entry-v1",
        turnAdvancementIdempotency: "atomic-idempotent-v1",
      },
    },
    // All is decided in `assemble`, from the history itself: the host skips these two on many turns.
    ingest: async () => ({ ingested: false }),
    commitTurn: async () => ({ status: "committed" }),
    // A CLI backend never calls `assemble`, so this is where it shows itself.
    async maintain(params) {
      noteForeignRuntime(runtime, params);
      const changed = await runtime.attempt("have the host compact", () => compactIfItPays(config, params));
      return { changed: changed === true, bytesFreed: 0, rewrittenEntries: 0 };
    },
    assemble: (params) => assembleTurn(runtime, config, params),
    compact: delegateCompactionToRuntime,
    ...runtime.subagentHooks,
  };
}

type AssembleResult = Awaited<ReturnType<ContextEngine["assemble"]>>;

/** The history to send in this turn. Whatever fails, there is one. */
export async function assembleTurn(
  runtime: Runtime,
  config: HostConfig,
  params: AssembleParams,
): Promise<AssembleResult> {
  if (noteForeignRuntime(runtime, params)) return untouched(params.messages);
  const { sessionId, sessionKey, model, prompt } = params;
  const provider = params.runtimeSettings?.model.provider ?? undefined;
  const route = { config, provider, model, agentId: parseAgentSessionKey(sessionKey)?.agentId };
  const canRecall = params.availableTools?.has(RECALL_TOOL_NAME) ?? false;
  const clearing = await runtime.attempt("check for server-side clearing", () => serverClearingNotice(route));
  const notices = [clearing, canRecall ? undefined : NO_RECALL_NOTICE].filter((notice) => notice !== undefined);
  sessionFacts.set(sessionId, { canRecall, notices });
  if (clearing) runtime.warn(clearing);

  const restored = runtime.settings.observe
    ? undefined
    : await runtime.attempt("restore the start of a long conversation", () => restoreHistory(config, params));
  const history = restored ?? params.messages;
  if (sessionKey && canRecall)
    await keepBranch(runtime, config, { sessionId, sessionKey, history: history as Message[] });
  const tariff = await runtime.attempt("find the prices", () =>
    hostTariff(route, history as Message[], runtime.settings.models),
  );
  const tokenBudget = historyBudget(params.tokenBudget, history as Message[]);
  const stepBudget = historyBudget(params.tokenBudget, []);
  const turn: Turn = { sessionId, sessionKey, model, provider, tariff, stepBudget, canRecall };
  const systemPromptAddition = await systemAddition(runtime, turn);
  const assembled = await runtime.attempt("assemble the context", async () => {
    const engine = await runtime.engineFor(turn);
    const prefix = JSON.stringify([systemPromptAddition, [...(params.availableTools ?? [])].sort()]);
    const request = { sessionId, model, provider, tariff, tokenBudget, canRecall, prompt, prefix, can: { fold: true } };
    return engine.assemble({ ...request, messages: history as Message[], cadence: "turn", writeGuard: true });
  });
  if (!assembled) return { ...untouched(history), systemPromptAddition };
  const { messages, estimatedTokens, report } = assembled;
  sessionFacts.set(sessionId, { canRecall, notices, shouldCompact: report.shouldCompact && !report.observed });
  return { messages: messages as HostMessage[], estimatedTokens, systemPromptAddition };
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
