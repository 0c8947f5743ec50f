import { ContextClawError, parseSettings } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { defaultRecordsDir, openStore } from "@contextclaw/store";
import { Conversations, type ConversationsOptions } from "./conversation/conversations.ts";
import { Records } from "./conversation/records.ts";
import { parseUpstream } from "./http/upstream.ts";
import { type ModelCall, type RunningProxy, type ServeOptions, serve } from "./serve.ts";

export interface ProxyOptions
  extends Pick<ConversationsOptions, "onReply" | "onRecorded">,
    Pick<ServeOptions, "onUnmetered" | "httpOnly"> {
  upstream?: string | URL;
  /** Further ones, each served under `/NAME`. */
  upstreams?: Record<string, string | URL>;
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

/** Under every route. It answers with the process's id and the route's upstream. */
export const HEALTH_PATH = "/contextclaw/health";

function readUpstreams({ upstream, upstreams = {} }: ProxyOptions) {
  const wrong = Object.keys(upstreams).find((name) => !/^[a-z][\w-]*$/i.test(name));
  if (wrong !== undefined)
    throw new ContextClawError(
      "INVALID_SETTING",
      "An upstream's name must be a letter, then letters, digits or dashes.",
    );
  const given = Object.entries({ ...(upstream !== undefined && { "": upstream }), ...upstreams });
  return given.map(([name, url]) => ({ name, upstream: parseUpstream(String(url)) }));
}

/** Runs the engine between any client and its provider. */
export async function startProxy(options: ProxyOptions): Promise<RunningProxy> {
  const { port = 0, clock = Date.now, log = () => {}, onReply, onRecorded, onUnmetered, httpOnly } = options;
  const upstreams = readUpstreams(options);
  const settings = parseSettings(options.settings);
  const warn = (message: string) => {
    log(message);
    options.onWarning?.(message);
  };
  const store = openStore({ ...settings, onWarning: warn });
  const engine = await createEngine({ ...settings, store, clock, onWarning: warn });
  const closeEngine = () => engine.close().finally(() => store.close());
  const routes = upstreams.map(({ name, upstream }) => {
    const records = new Records(options.recordsDir ?? defaultRecordsDir(), upstream);
    const conversations = new Conversations({
      engine,
      store,
      records,
      settings,
      clock,
      log,
      warn,
      onReply,
      onRecorded,
    });
    return {
      name,
      upstream,
      conversations,
      prepare: (call: ModelCall) => conversations.prepare(call),
      answers: { [HEALTH_PATH]: () => ({ pid: process.pid, upstream: upstream.href }) },
    };
  });
  try {
    const proxy = await serve({ routes, port, log, onUnmetered, httpOnly });
    return {
      ...proxy,
      close: () =>
        proxy
          .close()
          .finally(() => routes.map(({ conversations }) => conversations.close()))
          .finally(closeEngine),
    };
  } catch (error) {
    await closeEngine();
    throw error;
  }
}
