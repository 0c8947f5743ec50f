import type { Pins, Settings } from "../settings/settings.ts";
import type { Store } from "../store/store.ts";

export interface EngineOptions extends Partial<Omit<Settings, "pins" | "store">> {
  pins?: Partial<Pins>;
  /** "level" (the default), "memory", or a redis:// or rediss:// URL. */
  store?: string;
  /** Epoch ms, for requests that give no `now`. */
  clock?: () => number;
  /** Masks secrets in shell output before `admit` stores it. */
  redact?: (text: string) => string;
  /** By default, each warning goes to `process.emitWarning` once. */
  onWarning?: (message: string) => void;
}

/** Inside the workspace an engine can be given an open store, which its owner then closes. */
export type InternalOptions = Omit<EngineOptions, "store"> & { store?: string | Store };
