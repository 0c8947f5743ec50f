import { backedStore } from "./backed-store.ts";
import { openBackend } from "./open-backend.ts";
import type { Store, StoreOptions } from "./store.ts";

/** Touches nothing until the first call, and creates or collects nothing until the first write. */
export const openStore = (options: StoreOptions = {}): Store => backedStore(openBackend(options), options);
