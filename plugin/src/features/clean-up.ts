import { releaseEngines } from "../engines.ts";
import { forgetHistory } from "../history/restore-history.ts";
import type { Runtime } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";

/** A session also "ends" when the gateway stops or the history is compacted, and then goes on. */
const FINAL_REASONS = new Set(["deleted", "reset", "new", "idle", "daily"]);

export function register(api: PluginApi, runtime: Runtime): void {
  api.on("session_end", async ({ sessionId, sessionKey, reason }) => {
    if (!FINAL_REASONS.has(reason ?? "")) return;
    forgetHistory(sessionId);
    await runtime.attempt(`delete the items of session ${sessionId}`, async () =>
      (await runtime.engineFor({ sessionKey })).purge({ sessionId }),
    );
  });
  api.lifecycle?.onDispose?.(releaseEngines);
}
