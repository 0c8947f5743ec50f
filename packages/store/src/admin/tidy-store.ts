import { type Collected, collectGarbage } from "../collect-garbage.ts";
import { withBackend } from "../open-store.ts";
import type { StoreOptions } from "../store.ts";
import { limitsOf } from "./limits.ts";

/** Does now, and to the end, what a running engine does in the background. */
export const tidyStore = (options: StoreOptions): Promise<Collected> =>
  withBackend(options, async (backend) => {
    const { clock = Date.now, onWarning: warn = () => {} } = options;
    return collectGarbage(backend, { ...(await limitsOf(backend, options)), now: clock(), warn });
  });
