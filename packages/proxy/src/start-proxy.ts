import { ContextClawError, parseSettings } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { defaultRecordsDir, openStore } from "@contextclaw/store";
import type { Json } from "@contextclaw/wire";
import { Conversations, type ConversationsOptions } from "./conversation/conversations.ts";
import { Records } from "./conversation/records.ts";
import { parseUpstream } from "./http/upstream.ts";
import { GUARD_PATH, HEALTH_PATH, type Health } from "./own-paths.ts";
import { type Route, type RunningProxy, type ServeOptions, serve } from "./serve.ts";
import { WriteGuard } from "./write-guard.ts";

/** A URL, or two where a provider serves keys and subscriptions apart. */
export type UpstreamAddress = string | URL | { key: string; subscription: string };

export interface ProxyOptions
  extends Pick<ConversationsOptions, "onReply" | "onRecorded">,
    Pick<ServeOptions, "onUnmetered" | "httpOnly" | "answers"> {
  upstream?: UpstreamAddress;
  /** Further ones, each served under `/NAME`. */
  upstreams?: Record<string, UpstreamAddress>;
  /** By default a free one. */
  port?: number;
  /** The engine's settings, not yet validated. */
  settings?: unknown;
  /** Where the transcripts go. A purge reaches only those in the default folder. */
  recordsDir?: string;
  clock?(): number;
  log?(line: string): void;
  /** Hears those lines of the log that a user should see. */
  onWarning?(message: string): void;
}

function routesOf({ upstream, upstreams = {} }: ProxyOptions) {
  if (Object.keys(upstreams).some((name) => !/^[a-z][\w-]*$/i.test(name)))
    throw new ContextClawError(
      "INVALID_SETTING",
      "An upstream's name must be a letter, then letters, digits or dashes.",
    );
  return Object.entries({ ...(upstream !== undefined && { "": upstream }), ...upstreams }).flatMap(([name, given]) => {
    const route = (url: string | URL, forSubscription = false) => ({
      name,
      forSubscription,
      upstream: parseUpstream(String(url)),
    });
    const isPair = typeof given === "object" && "subscription" in given;
    return isPair ? [route(given.subscription, true), route(given.key)] : [route(given)];
  });
}

/** Runs the engine between any client and its provider. */
export async function startProxy(options: ProxyOptions): Promise<RunningProxy> {
  const { port = 0, clock = Date.now, log = () => {}, onReply, onRecorded, onUnmetered, httpOnly } = options;
  const upstreams = routesOf(options);
  const settings = parseSettings(options.settings);
  const warn = (message: string) => {
    log(message);
    options.onWarning?.(message);
  };
  const store = openStore({ ...settings, onWarning: warn });
  const engine = await createEngine({ ...settings, store, clock, onWarning: warn });
  const closeEngine = () => engine.close().finally(() => store.close());
  const shared = { engine, store, settings, clock, log, warn, onReply, onRecorded };
  const byUpstream = new Map<string, Conversations>();
  const guard = new WriteGuard(engine, (most) => [...byUpstream.values()].flatMap((each) => each.latestSessions(most)));
  const routes = upstreams.map((route): Route => {
    const { href } = route.upstream;
    const records = new Records(options.recordsDir ?? defaultRecordsDir(), route.upstream);
    const conversations = byUpstream.get(href) ?? new Conversations({ ...shared, records, guard });
    byUpstream.set(href, conversations);
    const health = (): Health => ({ pid: process.pid, upstream: href });
    const answers = { [HEALTH_PATH]: health, [GUARD_PATH]: (event: Json) => guard.judge(event) };
    return { ...route, answers, prepare: (call) => conversations.prepare(call) };
  });
  try {
    const proxy = await serve({ routes, port, log, onUnmetered, httpOnly, answers: options.answers });
    return {
      ...proxy,
      close: () =>
        proxy
          .close()
          .finally(() => Promise.all([...byUpstream.values()].map((conversations) => conversations.close())))
          .finally(closeEngine),
    };
  } catch (error) {
    await closeEngine();
    throw error;
  }
}
