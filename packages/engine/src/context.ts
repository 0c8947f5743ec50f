import { ContextClawError, type EngineOptions, isRecord, parseSettings, type Settings } from "@contextclaw/core";
import { openStore, type Store } from "@contextclaw/store";
import { LRUCache } from "lru-cache";
import { type LiveSession, Sessions } from "./sessions.ts";

/** Inside the workspace an engine can be given an open store, which its owner then closes. */
export type InternalOptions = Omit<EngineOptions, "store"> & { store?: string | Store };

/** What the engine's operations share. */
export interface EngineContext {
  readonly settings: Settings;
  readonly store: Store;
  clock(): number;
  /** Masks secrets in text that the host has not yet masked. */
  redact(text: string): string;
  warn(message: string): void;
  /** Runs `work` after all earlier work on this session. Rejects if the journal cannot be read. */
  withSession<T>(sessionId: string, work: (session: LiveSession) => Promise<T>): Promise<T>;
}

const isStore = (value: unknown): value is Store => isRecord(value) && typeof value.readJournal === "function";

function warnOnce(): (message: string) => void {
  const said = new LRUCache<string, true>({ max: 100 });
  return (message) => {
    if (!said.has(message)) process.emitWarning(message, "ContextClawWarning");
    said.set(message, true);
  };
}

export function createContext(options: InternalOptions) {
  if (!isRecord(options as unknown)) throw new ContextClawError("INVALID_SETTING", "The options must be an object.");
  const { clock = Date.now, redact = (text) => text, onWarning = warnOnce(), ...rest } = options;
  for (const [key, value] of Object.entries({ clock, redact, onWarning })) {
    if (typeof value !== "function")
      throw new ContextClawError("INVALID_SETTING", `The setting "${key}" must be a function.`);
  }
  const given = isStore(rest.store) ? rest.store : undefined;
  const settings = parseSettings(given ? { ...rest, store: undefined } : rest);
  const warn = (message: string) => {
    try {
      onWarning(message);
    } catch {
      // A broken logger must not stop the request.
    }
  };
  const store = given ?? openStore({ ...settings, clock, onWarning: warn });
  const sessions = new Sessions(store, settings.observe);
  const context: EngineContext = {
    settings,
    store,
    clock,
    redact,
    warn,
    withSession: (sessionId, work) => sessions.current(sessionId, work),
  };
  return { context, sessions, ownsStore: !given };
}
