import type { ModelOverrides } from "@contextclaw/core";
import { type Selection, selects } from "../analysis/selection.ts";
import { abridge } from "../ledger/abridge.ts";
import { buildLedger } from "../ledger/build-ledger.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type JournalOptions, type Journals, ledgerOptionsOf, openJournals } from "../ledger/open-journals.ts";
import { isSameRequest, SAME_REQUEST_MS } from "../read/call-claims.ts";
import { readSessions } from "../read/read-sessions.ts";
import { isCall, type Session } from "../session.ts";
import { findSources, proxySources } from "../sources/find-sources.ts";
import type { Source, Warn } from "../sources/source.ts";
import { createSubscriptionTest } from "../sources/subscriptions.ts";
import { type Status, statusOf } from "./status.ts";

/** A client records a call while it streams, and the proxy only at its end. So the very last may not match yet. */
const LATEST_CALLS = 2;

const callsOf = ({ stretches }: Session) => stretches.flatMap(({ messages }) => messages.filter(isCall));

/** The proxy's record of a conversation whose latest calls went through it, since the engine knows only that one. */
async function asProxied(session: Session): Promise<Session> {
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

export const isArchive = ({ kind, path, named }: Source): boolean =>
  kind === "archive" || kind === "cold-archive" || (!named && /\.jsonl\.(reset|deleted)\./.test(path));

/** Claude Code's sub-agents are known by their folder without reading them. */
const isSideline = (source: Source): boolean =>
  isArchive(source) || source.parentId !== undefined || /[\\/]subagents[\\/]/.test(source.path);

const mayBeNamed = ({ session }: Selection, { sessionId, title, path }: Source): boolean =>
  session !== undefined && (title === session || (sessionId ?? path).includes(session));

/** A source's own conversation, and not one of the sub-agents that it also holds. */
export async function mainSessionOf(
  source: Source,
  selection: Selection,
  onWarning?: Warn,
): Promise<Session | undefined> {
  let main: Session | undefined;
  for await (const session of readSessions([source], { onWarning, abridge }))
    if (selects(selection, session) && (!main || session.parentId !== main.id)) main = session;
  return main && asProxied(main);
}

/** The selected conversation that was written to last. `sources` are newest first. */
export async function currentSession(
  sources: readonly Source[],
  selection: Selection,
  onWarning?: Warn,
): Promise<Session | undefined> {
  const rank = (source: Source) => Number(isSideline(source)) - 2 * Number(mayBeNamed(selection, source));
  for (const source of sources.toSorted((a, b) => rank(a) - rank(b))) {
    const session = await mainSessionOf(source, selection, onWarning);
    if (session) return session;
  }
  return undefined;
}

export interface StatusOptions extends JournalOptions {
  /** The user's `models` setting. It wins over the one that an engine ran with. */
  models?: ModelOverrides;
}

export function createInspector(journals: Journals, options: StatusOptions) {
  const isOnPlan = createSubscriptionTest();
  return async (session: Session): Promise<{ ledger: Ledger; status: Status }> => {
    const record = await journals.read(session.id);
    const ledgerOptions = ledgerOptionsOf(record, options.models);
    const ledger = buildLedger({ ...session, subscription: isOnPlan(session) }, ledgerOptions);
    return { ledger, status: statusOf(ledger, record, journals.incomplete, ledgerOptions.models) };
  };
}

/** Of the selected conversation that was written to last. Undefined if there is none. */
export async function readStatus(selection: Selection, options: StatusOptions = {}): Promise<Status | undefined> {
  const session = await currentSession(findSources(selection.paths, options), selection, options.onWarning);
  if (!session) return undefined;
  const journals = openJournals(options);
  try {
    return (await createInspector(journals, options)(session)).status;
  } finally {
    await journals.close();
  }
}
