import { abridge } from "../ledger/abridge.ts";
import { isSameRequest, SAME_REQUEST_MS } from "../read/call-claims.ts";
import { readSessions } from "../read/read-sessions.ts";
import { isCall, type Session } from "../session.ts";
import { proxySources } from "../sources/find-sources.ts";

/** A client records a call while it streams, and the proxy only at its end. So the very last may not match yet. */
const LATEST_CALLS = 2;

const callsOf = ({ stretches }: Session) => stretches.flatMap(({ messages }) => messages.filter(isCall));

/** The proxy's record of a conversation whose latest calls went through it, since the engine knows only that one. */
export async function asProxied(session: Session): Promise<Session> {
  const latest = callsOf(session).slice(-LATEST_CALLS);
  const since = latest[0]?.timestamp;
  if (session.agent === "proxy" || since === undefined) return session;
  for (const source of proxySources()) {
    if (source.modifiedAt < since - SAME_REQUEST_MS) break;
    for await (const record of readSessions([source], { abridge }))
      if (callsOf(record).some((call) => latest.some((own) => isSameRequest(call, own)))) return record;
  }
  return session;
}
