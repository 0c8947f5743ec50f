import { ContextClawError, isContextClawError, isPointer, type Recalled } from "@contextclaw/core";
import { coldSessions, type Scope } from "./cold-sessions.ts";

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
