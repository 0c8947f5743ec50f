import { AsyncLocalStorage } from "node:async_hooks";
import { createHmac, randomBytes } from "node:crypto";
import { type Message, textOf } from "@contextclaw/core";
import { hostedTurn, type ModelCall, type Prepared, parseUpstream, type RunningProxy, serve } from "@contextclaw/proxy";
import { LRUCache } from "lru-cache";
import { processState } from "../process-state.ts";
import type { Runtime, Turn } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";

interface State {
  /** Tags are derived from it, so that one conversation cannot guess another's. */
  secret: Buffer;
  /** The running turn of each session, by its tag. */
  turns: LRUCache<string, (call: ModelCall) => Promise<Prepared>>;
  /** Outlives a reload of the plugin, which must not break the requests that are under way. */
  listener?: { settings: string; ready: Promise<RunningProxy | undefined> };
  /** That of the newest copy of the plugin. */
  warn?(text: string): void;
}

const state = processState<State>("in-turn", () => ({ secret: randomBytes(32), turns: new LRUCache({ max: 1000 }) }));

/** A line of the system prompt, as JSON spells it. It tells the proxy the session, and never reaches the model. */
const TAG_LINE = /\\n\[contextclaw-session ([0-9a-f]{32})\]/g;
const RUNTIME_CONTEXT = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>";

/** Hosts the proxy inside the gateway, so that a long turn can be swept between its steps. */
export function register(api: PluginApi, runtime: Runtime): void {
  api.registerService({ id: "contextclaw-in-turn", start: () => listen(runtime) });
  if (!runtime.inTurnProxy) return;
  runtime.onTurn.push(async (turn) => {
    // `openclaw agent --local` starts no services.
    if (!state.listener) await listen(runtime);
    const baseUrl = api.runtime.config.current().models?.providers?.[turn.provider ?? ""]?.baseUrl;
    if (!goesThroughProxy(runtime, baseUrl)) {
      runtime.warn(`no sweeps inside turns for the provider ${turn.provider}: its baseUrl is not inTurnProxy's port`);
      return undefined;
    }
    return turn.canRecall && !runtime.settings.observe ? startTurn(runtime, turn) : undefined;
  });
}

function goesThroughProxy({ inTurnProxy }: Runtime, baseUrl = ""): boolean {
  return Number(/^http:\/\/(?:127\.0\.0\.1|localhost):(\d+)/.exec(baseUrl)?.[1]) === inTurnProxy?.port;
}

function startTurn(runtime: Runtime, turn: Turn): string {
  const { sessionId, model, tariff, stepBudget } = turn;
  const tag = createHmac("sha256", state.secret).update(sessionId).digest("hex").slice(0, 32);
  const request = { sessionId, model, provider: turn.provider, tariff, tokenBudget: stepBudget, writeGuard: true };
  const sweep = hostedTurn({
    engine: () => runtime.engineFor(turn),
    request,
    models: runtime.settings.models,
    isHostNote,
  });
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
    const proxy = await serve({
      upstream: parseUpstream(inTurnProxy.upstream),
      port: inTurnProxy.port,
      log,
      prepare,
    });
    proxy.unref();
    return proxy;
  };
  state.listener = { settings, ready: attempt("start inTurnProxy", start) };
  await state.listener.ready;
}
