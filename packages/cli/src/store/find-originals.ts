import {
  ContextClawError,
  type Engine,
  isContextClawError,
  isPointer,
  messageOf,
  type Recalled,
  type SearchHit,
} from "@contextclaw/core";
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
async function* coldSessions({ stores, sessionId: only, onWarning }: Scope): AsyncGenerator<ColdSession> {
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

/** An id comes from the content, so any session's copy is the same original. */
export async function findOriginal(id: string, scope: Scope): Promise<Recalled & { sessionId: string }> {
  if (!isPointer(id)) {
    throw new ContextClawError(
      "INVALID_INPUT",
      `"${id}" is no pointer: that is cc_ and 12 hex digits. For text, use --search.`,
    );
  }
  let fault: unknown;
  for await (const { engine, sessionId } of coldSessions(scope)) {
    try {
      return { ...(await engine.recall({ sessionId, id })), sessionId };
    } catch (error) {
      // Another session may still hold whole what this one lost.
      if (!isContextClawError(error) || error.code !== "UNKNOWN_POINTER") fault ??= error;
    }
  }
  const places = scope.stores.map(({ location }) => location).join(" or ");
  throw (
    fault ??
    new ContextClawError(
      "UNKNOWN_POINTER",
      `${id} is not in ${scope.sessionId === undefined ? "" : "that session of "}${places}.`,
    )
  );
}

export interface Hit extends SearchHit {
  sessionId: string;
}

/** Scores from different sessions' indexes cannot be compared, so hits are ranked by the query's words in their excerpt. */
function closeness({ label, excerpt }: SearchHit, query: string): number {
  const shown = `${label}\n${excerpt}`.toLowerCase();
  return [query, ...query.split(/\s+/)].filter((part) => shown.includes(part)).length;
}

/** The best hits of all sessions in scope. Among equals, the newest session's come first. */
export async function searchStores(
  text: string,
  scope: Scope,
  { limit, onProgress }: { limit: number; onProgress?(done: number, total: number): void },
): Promise<Hit[]> {
  if (text.trim() === "") throw new ContextClawError("INVALID_INPUT", "--search needs some text.");
  const hits = new Map<string, Hit>();
  for await (const { engine, sessionId, share } of coldSessions(scope)) {
    onProgress?.(share, 1);
    for (const hit of await engine.search({ sessionId, query: text, limit })) {
      if (!hits.has(hit.id)) hits.set(hit.id, { ...hit, sessionId });
    }
  }
  const query = text.trim().toLowerCase();
  return [...hits.values()].sort((a, b) => closeness(b, query) - closeness(a, query)).slice(0, limit);
}
