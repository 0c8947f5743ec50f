import { ContextClawError, type SearchHit } from "@contextclaw/core";
import { coldSessions, type Scope } from "./cold-sessions.ts";

export interface Hit extends SearchHit {
  sessionId: string;
}

/** Each session has an index of its own, whose scores say nothing of another's. So hits compete on what they show. */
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
