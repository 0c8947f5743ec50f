import { withBackend } from "../open-store.ts";
import { purgeSession } from "../purge.ts";
import type { StoreOptions } from "../store.ts";

/** Resolves to those of the sessions that the store knew. */
export const purgeFromStore = (options: StoreOptions, sessionIds: string[]): Promise<string[]> =>
  withBackend(options, async (backend) => {
    const purged: string[] = [];
    for (const sessionId of sessionIds) if (await purgeSession(backend, sessionId, Date.now())) purged.push(sessionId);
    return purged;
  });
