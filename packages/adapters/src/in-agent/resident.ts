/** An engine that lives in a coding agent's own process, where no caller is there to configure it or to hear of a fault. */
import { type Engine, messageOf, type Settings, SYSTEM_ADDITION } from "@contextclaw/core";
import { createEngine, storeAll } from "@contextclaw/engine";
import { openStore, type Store } from "@contextclaw/store";
import { type Dialect, project } from "@contextclaw/wire";
import { readSettings } from "../agent-run.ts";
import { type Bridge, createBridge } from "../bridge.ts";

export const AGENT_ADDITION = `${SYSTEM_ADDITION} What a summary has replaced can be found with a query.`;

export interface Resident extends Bridge {
  engine: Engine;
  store: Store;
  settings: Settings;
  /** Turns a fault into a warning that starts with `failure`. */
  attempt<T>(failure: string, work: () => Promise<T>): Promise<T | undefined>;
  /** Stores all of `messages`, so that a query finds them after a compaction. */
  keep<N>(sessionId: string, messages: N[], dialect: Dialect<N>): Promise<void>;
  close(): Promise<void>;
}

/** `tell` shows a warning in the agent's own way, and gets each one once. `given` is a store in place of the user's. */
export async function openResident(tell: (message: string) => void, given?: Store): Promise<Resident> {
  const said = new Set<string>();
  function warn(message: string): void {
    if (!said.has(message)) tell(message.startsWith("ContextClaw") ? message : `ContextClaw: ${message}`);
    said.add(message);
  }
  const settings = readSettings(warn);
  const store = given ?? openStore({ ...settings, onWarning: warn });
  const engine = await createEngine({ ...settings, store, onWarning: warn });
  const attempt: Resident["attempt"] = (failure, work) =>
    work().catch((error) => void warn(`${failure}: ${messageOf(error)}`));
  return {
    ...createBridge({ engine }, warn),
    engine,
    store,
    settings,
    attempt,
    async keep(sessionId, natives, dialect) {
      await attempt("What came before a compaction was not stored", async () =>
        storeAll(engine, { sessionId, messages: project(natives, dialect).messages }),
      );
    },
    async close() {
      await engine.close();
      if (!given) await store.close();
    },
  };
}
