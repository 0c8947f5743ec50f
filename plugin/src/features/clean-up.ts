import { releaseEngines } from "../engines.ts";
import { sessionsOf } from "../history/branches.ts";
import { forgetHistory } from "../history/restore-history.ts";
import type { Runtime } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";

/** A session also "ends" when the gateway stops or the history is compacted, and then goes on. */
const FINAL_REASONS = new Set(["deleted", "reset", "new", "idle", "daily"]);

interface SessionEnd {
  sessionId: string;
  sessionKey?: string;
  nextSessionId?: string;
}

export function register(api: PluginApi, runtime: Runtime): void {
  api.on("session_end", async (end) => {
    const { sessionId, sessionKey, reason, nextSessionKey = sessionKey } = end;
    // With another key a new chat was opened beside this one, to which the user can come back.
    if (!FINAL_REASONS.has(reason ?? "") || nextSessionKey !== sessionKey) return;
    await runtime.attempt(`delete the items of session ${sessionId}`, () => purgeChat(runtime, end));
  });
  api.lifecycle?.onDispose?.(releaseEngines);
}

/** The session, and those that the chat had before a rewind. */
async function purgeChat(runtime: Runtime, { sessionId, sessionKey, nextSessionId }: SessionEnd): Promise<void> {
  const endedAt = Date.now();
  const engine = await runtime.engineFor({ sessionKey });
  const purge = (sessionId: string) => {
    forgetHistory(sessionId);
    return engine.purge({ sessionId });
  };
  await purge(sessionId);
  if (!sessionKey) return;
  for (const earlier of await sessionsOf(runtime.storeFor({ sessionKey }), sessionKey))
    if (earlier.since < endedAt && earlier.sessionId !== nextSessionId) await purge(earlier.sessionId);
}
