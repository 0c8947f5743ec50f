/** Removes data on request: whole sessions, or what the limits no longer allow. */

import { type Collected, collectGarbage } from "../collect-garbage.ts";
import { withBackend } from "../open-store.ts";
import { purgeSession } from "../purge.ts";
import type { StoreOptions } from "../store.ts";
import { limitsOf } from "./limits.ts";

/** Resolves to those of the sessions that the store knew. */
export const purgeFromStore = (options: StoreOptions, sessionIds: string[]): Promise<string[]> =>
  withBackend(options, async (backend) => {
    const purged: string[] = [];
    for (const sessionId of sessionIds) if (await purgeSession(backend, sessionId, Date.now())) purged.push(sessionId);
    return purged;
  });

/** Does now, and to the end, what a running engine does in the background. */
export const tidyStore = (options: StoreOptions): Promise<Collected> =>
  withBackend(options, async (backend) => {
    const { clock = Date.now, onWarning: warn = () => {} } = options;
    return collectGarbage(backend, { ...(await limitsOf(backend, options)), now: clock(), warn });
  });
