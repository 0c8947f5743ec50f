import { type Engine, messageOf } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import type { FoundStore } from "@contextclaw/insight";
import { openStore, type Store } from "@contextclaw/store";

/** The store's owner may look into every session, where a model sees only its own. */
export interface Scope {
  stores: readonly FoundStore[];
  /** By default, all. */
  sessionId?: string;
  onWarning(message: string): void;
}

export interface ColdSession {
  engine: Engine;
  sessionId: string;
  /** From 0 to 1: how far through its store's sessions this one is. */
  share: number;
}

async function newestFirst(store: Store): Promise<string[]> {
  const sessions: { id: string; at: number }[] = [];
  for (const id of await store.listSessions()) {
    sessions.push({ id, at: (await store.readStatus(id).catch(() => undefined))?.at ?? 0 });
  }
  return sessions.sort((a, b) => b.at - a.at).map(({ id }) => id);
}

/** One store that cannot be opened must not hide the others, so beside them it is only a warning. */
export async function* coldSessions({ stores, sessionId: only, onWarning }: Scope): AsyncGenerator<ColdSession> {
  let known = false;
  for (const found of stores) {
    // Without its limits, so that looking never starts a collection.
    const store = openStore({ store: found.store, storeDir: found.storeDir });
    const engine = await createEngine({ store, onWarning });
    try {
      const ids = (await newestFirst(store)).filter((id) => only === undefined || id === only);
      known ||= ids.length > 0;
      for (const [index, sessionId] of ids.entries()) yield { engine, sessionId, share: index / ids.length };
    } catch (error) {
      if (stores.length === 1) throw error;
      onWarning(messageOf(error));
    } finally {
      await engine.close();
      await store.close();
    }
  }
  if (only !== undefined && !known)
    throw new Error(`There is no session "${only}". \`contextclaw store stats\` lists them.`);
}
