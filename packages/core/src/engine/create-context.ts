import { LRUCache } from "lru-cache";
import { ContextClawError } from "../errors.ts";
import { parseSettings } from "../settings/parse-settings.ts";
import { openStore } from "../store/open-store.ts";
import type { Store } from "../store/store.ts";
import { isRecord } from "../text.ts";
import type { EngineContext } from "./context.ts";
import type { InternalOptions } from "./options.ts";
import { Sessions } from "./sessions.ts";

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
