/** Removes data on request: whole sessions, or what the limits no longer allow. */

import { type Collected, collectGarbage } from "../collect-garbage.ts";
import { withBackend } from "../open-store.ts";
import { deleteSession, purgeSession, scrubFiles } from "../purge.ts";
import { listHeads } from "../sessions.ts";
import type { StoreOptions } from "../store.ts";
import { limitsOf } from "./limits.ts";
import { listSlots } from "./survey.ts";

/** Resolves to those of the sessions that the store knew. */
export const purgeFromStore = (options: StoreOptions, sessionIds: string[]): Promise<string[]> =>
  withBackend(options, async (backend) => {
    const purged: string[] = [];
    for (const sessionId of sessionIds) if (await purgeSession(backend, sessionId, Date.now())) purged.push(sessionId);
    return purged;
  });

/** Also purges sessions whose names a repair has lost. Resolves to the names of the others. */
export const purgeAllFromStore = (options: StoreOptions): Promise<string[]> =>
  withBackend(options, async (backend) => {
    const sessionIds = (await listHeads(backend)).flatMap(({ sessionId }) => sessionId ?? []);
    for (const slot of await listSlots(backend)) await deleteSession(backend, slot, Date.now());
    await scrubFiles(backend);
    await backend.removeCopies();
    return sessionIds;
  });

/** Does now, and to the end, what a running engine does in the background. */
export const tidyStore = (options: StoreOptions): Promise<Collected> =>
  withBackend(options, async (backend) => {
    const { clock = Date.now, onWarning: warn = () => {} } = options;
    return collectGarbage(backend, { ...(await limitsOf(backend, options)), now: clock(), warn });
  });
