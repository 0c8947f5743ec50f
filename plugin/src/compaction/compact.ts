/** Making room: by a fold where that is enough, and else by the host's compaction. */
import { HOUR } from "@contextclaw/core";
import { storeAll } from "@contextclaw/engine";
import { LRUCache } from "lru-cache";
import { delegateCompactionToRuntime } from "openclaw/plugin-sdk/core";
import { parseAgentSessionKey } from "openclaw/plugin-sdk/routing";
import { currentHistory } from "../history/restore-history.ts";
import { processState, sessionFacts } from "../process-state.ts";
import type { Runtime } from "../runtime.ts";
import type { CompactParams, ContextEngine, HostConfig } from "../sdk.ts";
import { summarising } from "./summarise.ts";

type Compacted = Awaited<ReturnType<ContextEngine["compact"]>>;
type Maintenance = Parameters<NonNullable<ContextEngine["maintain"]>>[0];

/** A fold meets an overflow if it leaves no more than this share of the view. */
const FOLD_SHARE = 0.75;

/** `/compact` with instructions asks for a summary, and so does an overflow that a fold has not mended. */
const mayFold = ({ customInstructions, runtimeContext: context }: CompactParams): boolean =>
  context?.trigger === "overflow"
    ? Number(context.attempt ?? 1) <= 1
    : context?.forceReason === "manual" && !customInstructions?.trim();

export async function compact(runtime: Runtime, config: HostConfig, params: CompactParams): Promise<Compacted> {
  const folded =
    mayFold(params) && (await runtime.attempt("fold for a compaction", () => fold(runtime, config, params)));
  return folded || summarise(runtime, config, params);
}

/** Undefined if that does not make enough room. A second `/compact` in a row finds nothing to fold, and gets a summary. */
async function fold(runtime: Runtime, config: HostConfig, params: CompactParams): Promise<Compacted | undefined> {
  const { sessionId, sessionKey, runtimeContext } = params;
  const request = sessionFacts.get(sessionId)?.request;
  if (!request?.canRecall || !sessionKey || runtime.settings.observe) return undefined;
  const engine = await runtime.engineFor(params);
  const messages = await currentHistory(config, { sessionId, sessionKey });
  // After an overflow the history ends in the running turn.
  const isOverflow = runtimeContext?.trigger === "overflow";
  const cadence = isOverflow ? "step" : "turn";
  const squeeze = async (tokenBudget: number | undefined) =>
    (await engine.assemble({ ...request, messages, cadence, tokenBudget, squeeze: true })).report;
  let report = await squeeze(request.tokenBudget);
  const before = report.viewTokens + (report.sweep?.tokensSaved ?? 0);
  const most = isOverflow ? Math.floor(before * FOLD_SHARE) : before - 1;
  // What is not due yet goes too.
  if (isOverflow && report.viewTokens > most) report = await squeeze(most);
  if (report.viewTokens > most || report.overBudget || report.shouldCompact) return undefined;
  // The host's count has the system prompt and the tools in it.
  const tokensBefore = Math.max(params.currentTokenCount ?? 0, before);
  const saved = before - report.viewTokens;
  return { ok: true, compacted: true, result: { tokensBefore, tokensAfter: tokensBefore - saved } };
}

/** Whether a plugin's model call would go to the model that the host's summary would. */
function usesAgentsModel(runtime: Runtime, config: HostConfig, { sessionKey, runtimeContext }: CompactParams): boolean {
  const { model } = config.agents?.defaults?.compaction ?? {};
  const own = runtime.modelOf(config, parseAgentSessionKey(sessionKey)?.agentId);
  return !model && own.provider === runtimeContext?.provider && own.model === runtimeContext.model;
}

/** The host's own compaction. All that it takes out is stored first, so that a search still finds it. */
async function summarise(runtime: Runtime, config: HostConfig, params: CompactParams): Promise<Compacted> {
  const { sessionId, sessionKey, tokenBudget, runtimeContext } = params;
  const isOurs = sessionKey && !runtime.settings.observe && sessionFacts.get(sessionId)?.canRecall !== false;
  const engine =
    isOurs &&
    (await runtime.attempt("store a conversation before its compaction", async () => {
      const opened = await runtime.engineFor(params);
      await storeAll(opened, { sessionId, messages: await currentHistory(config, { sessionId, sessionKey }) });
      return opened;
    }));
  const llm = runtimeContext?.llm;
  const delegate = () => delegateCompactionToRuntime(params);
  return engine && llm && usesAgentsModel(runtime, config, params)
    ? summarising.run({ engine, sessionId, tokenBudget, llm }, delegate)
    : delegate();
}

/** A compaction that failed has still been paid for, so it is not tried again on every turn. */
const tried = processState("compactions", () => new LRUCache<string, true>({ max: 5000, ttl: 12 * HOUR }));

/**
 * The host compacts by the usage that it sees, which folds keep low. So once what cannot be folded has piled up, its own
 * compaction is started from here. Resolves to whether it compacted.
 */
export async function compactIfItPays(runtime: Runtime, config: HostConfig, params: Maintenance): Promise<boolean> {
  const { sessionId, sessionKey, runtimeContext } = params;
  const isAllowed = config.agents?.defaults?.compaction?.enabled !== false;
  if (!sessionKey || !isAllowed || !sessionFacts.get(sessionId)?.shouldCompact || tried.has(sessionId)) return false;
  tried.set(sessionId, true);
  // After a turn the host names the model differently, and leaves out its config.
  const context = { config, model: runtimeContext?.modelId, ...runtimeContext };
  return (await summarise(runtime, config, { ...params, sessionKey, runtimeContext: context, force: true })).compacted;
}
