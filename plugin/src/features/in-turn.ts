import { AsyncLocalStorage } from "node:async_hooks";
import { createHmac, randomBytes } from "node:crypto";
import { findProfile, type Message, textOf } from "@contextclaw/core";
import {
  hostedTurn,
  IN_TURN_HEALTH_PATH,
  keepSystemPrompt,
  type ModelCall,
  type Prepared,
  parseUpstream,
  type RunningProxy,
  serve,
} from "@contextclaw/proxy";
import { LRUCache } from "lru-cache";
import { NO_STAND_IN_NOTICE } from "../notices.ts";
import { processState } from "../process-state.ts";
import type { Runtime, Turn } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";
import { lacksStandIn, loopbackPortOf } from "../stand-in.ts";

type Preparer = (call: ModelCall) => Promise<Prepared>;

interface State {
  /** Tags are derived from it, so that one conversation cannot guess another's. */
  secret: Buffer;
  /** The running turn of each session, by its tag. */
  turns: LRUCache<string, Preparer>;
  /** When each session last had a turn with a brief. */
  briefedAt: LRUCache<string, number>;
  isListening?: boolean;
  /** Outlives a reload of the plugin, which must not break the requests that are under way. */
  listener?: { settings: string; ready: Promise<RunningProxy | undefined> };
  /** That of the newest copy of the plugin. */
  warn?(text: string): void;
}

const state = processState<State>("in-turn", () => ({
  secret: randomBytes(32),
  turns: new LRUCache({ max: 1000 }),
  briefedAt: new LRUCache({ max: 1000 }),
}));

/** A line of the system prompt, as JSON spells it. It tells the proxy the session, and never reaches the model. */
const TAG_LINE = /\\n\[contextclaw-session ([0-9a-f]{32})\]/g;
const RUNTIME_CONTEXT = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>";

/** Hosts the proxy inside the gateway, to sweep between the steps of a turn and to carry out the cache plan. */
export function register(api: PluginApi, runtime: Runtime): void {
  api.registerService({ id: "contextclaw-in-turn", start: () => listen(runtime) });
  const { inTurnProxy } = runtime;
  if (!inTurnProxy) return;
  const providerOf = ({ provider = "" }: Turn) => api.runtime.config.current().models?.providers?.[provider];
  runtime.plansCache = (turn) => state.isListening === true && goesThroughProxy(runtime, providerOf(turn)?.baseUrl);
  runtime.onTurn.push(async (turn) => {
    // `openclaw agent --local` starts no services, and the stand-in may have had the port until now.
    await listen(runtime);
    const provider = providerOf(turn);
    if (!goesThroughProxy(runtime, provider?.baseUrl)) {
      runtime.warn(`no sweeps inside turns for the provider ${turn.provider}: its baseUrl is not inTurnProxy's port`);
      return undefined;
    }
    if (lacksStandIn(provider?.localService, inTurnProxy)) runtime.warn(NO_STAND_IN_NOTICE);
    return state.isListening && turn.canRecall && !runtime.settings.observe ? startTurn(runtime, turn) : undefined;
  });
}

const goesThroughProxy = ({ inTurnProxy }: Runtime, baseUrl: string | undefined): boolean =>
  loopbackPortOf(baseUrl) === inTurnProxy?.port;

/** A brief is never the same for long, but the system prompt before it is, if such turns come often enough. */
function briefedTurn({ settings }: Runtime, { sessionId, model, provider }: Turn): Preparer {
  const sinceLastMs = Date.now() - (state.briefedAt.get(sessionId) ?? -Infinity);
  state.briefedAt.set(sessionId, Date.now());
  const profile = findProfile({ model, provider }, settings.models);
  return async (call) => (settings.cachePlan === "off" ? call : keepSystemPrompt(call, profile, sinceLastMs));
}

function startTurn(runtime: Runtime, turn: Turn): string {
  const { sessionId, model, tariff, stepBudget } = turn;
  const tag = createHmac("sha256", state.secret).update(sessionId).digest("hex").slice(0, 32);
  const request = { sessionId, model, provider: turn.provider, tariff, tokenBudget: stepBudget, writeGuard: true };
  const sweep = turn.isBriefed
    ? briefedTurn(runtime, turn)
    : hostedTurn({ engine: () => runtime.engineFor(turn), request, models: runtime.settings.models, isHostNote });
  const attempt = async (call: ModelCall) => (await runtime.attempt("sweep inside a turn", () => sweep(call))) ?? call;
  // The work belongs to this turn. The host refuses imports in the listener's own scope, which may have ended.
  state.turns.set(tag, AsyncLocalStorage.bind(attempt));
  return `[contextclaw-session ${tag}]`;
}

const isHostNote = (message: Message): boolean => textOf(message).startsWith(RUNTIME_CONTEXT);

/** A request without a tag, such as a compaction's, goes out as it came. */
async function prepare(call: ModelCall): Promise<Prepared> {
  const tag = [...call.text.matchAll(TAG_LINE)].map((match) => match[1] ?? "").find((each) => state.turns.has(each));
  const sweep = tag && state.turns.get(tag);
  return sweep ? sweep({ ...call, text: call.text.replaceAll(`\\n[contextclaw-session ${tag}]`, "") }) : {};
}

function log(line: string): void {
  try {
    state.warn?.(line);
  } catch {
    // The logger of an unloaded plugin must not fail a request.
  }
}

/** Makes the listener match the settings. */
async function listen({ inTurnProxy, attempt, warn }: Runtime): Promise<void> {
  const settings = JSON.stringify(inTurnProxy ?? null);
  const before = state.listener;
  state.warn = warn;
  if (before?.settings === settings && (await before.ready)) return;
  const start = async () => {
    await (await before?.ready)?.close();
    if (!inTurnProxy) return undefined;
    const route = {
      upstream: parseUpstream(inTurnProxy.upstream),
      prepare,
      answers: { [IN_TURN_HEALTH_PATH]: () => ({}) },
    };
    const proxy = await serve({ routes: [route], port: inTurnProxy.port, log });
    proxy.unref();
    return proxy;
  };
  state.listener = { settings, ready: attempt("start inTurnProxy", start) };
  state.isListening = (await state.listener.ready) !== undefined;
}
