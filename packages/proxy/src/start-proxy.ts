import { parseSettings } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { defaultRecordsDir, openStore } from "@contextclaw/store";
import { Conversations, type ConversationsOptions } from "./conversation/conversations.ts";
import { Records } from "./conversation/records.ts";
import { parseUpstream } from "./http/upstream.ts";
import { type RunningProxy, type ServeOptions, serve } from "./serve.ts";

export interface ProxyOptions extends Pick<ConversationsOptions, "onReply">, Pick<ServeOptions, "onUnmetered"> {
  upstream: string | URL;
  /** By default a free one. */
  port?: number;
  /** The engine's settings, not yet validated. */
  settings?: unknown;
  /** Where the transcripts go. A purge reaches only those in the default folder. */
  recordsDir?: string;
  clock?(): number;
  log?(line: string): void;
}

/** Runs the engine between any client and one upstream. */
export async function startProxy(options: ProxyOptions): Promise<RunningProxy> {
  const { port = 0, clock = Date.now, log = () => {}, onReply, onUnmetered } = options;
  const upstream = parseUpstream(String(options.upstream));
  const settings = parseSettings(options.settings);
  const store = openStore({ ...settings, onWarning: log });
  const engine = await createEngine({ ...settings, store, clock, onWarning: log });
  const closeEngine = () => engine.close().finally(() => store.close());
  const records = new Records(options.recordsDir ?? defaultRecordsDir(), upstream);
  const conversations = new Conversations({ engine, store, records, settings, clock, log, onReply });
  try {
    const proxy = await serve({ upstream, port, log, onUnmetered, prepare: (call) => conversations.prepare(call) });
    return {
      ...proxy,
      close: () =>
        proxy
          .close()
          .finally(() => conversations.close())
          .finally(closeEngine),
    };
  } catch (error) {
    await closeEngine();
    throw error;
  }
}
