import type { ModelOverrides } from "@contextclaw/core";
import { abridge } from "../ledger/abridge.ts";
import { buildLedger } from "../ledger/build-ledger.ts";
import type { CountTokens } from "../ledger/describe-items.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type EngineRecord, type Journals, ledgerOptionsOf } from "../ledger/open-journals.ts";
import { MOST_MESSAGES, type ReadOptions, readSessions } from "../read/read-sessions.ts";
import type { Session } from "../session.ts";
import { findSources } from "../sources/find-sources.ts";
import type { Source } from "../sources/source.ts";
import { createSubscriptionTest } from "../sources/subscriptions.ts";
import { maySelect, type Selection, selects } from "./selection.ts";

export interface LedgerReading extends Pick<ReadOptions, "onProgress" | "onWarning"> {
  journals?: Journals;
  /** In place of a search of the selection's paths. */
  sources?: readonly Source[];
  count?: CountTokens;
  /** The user's `models` setting. It wins over the one that an engine ran with. */
  models?: ModelOverrides;
  /** Holds all of a session from `since` on, however long, so that the engine's savings are never left out. */
  whole?: boolean;
}

const IN_PARTS =
  `a session of over ${MOST_MESSAGES} messages is listed in parts. Its totals are exact, ` +
  "but items are followed only within a part, and the engine's savings are left out.";

/** The selected sessions with their ledgers, one at a time, so that memory does not grow with their number. */
export async function* readLedgers(
  selection: Selection,
  options: LedgerReading,
): AsyncGenerator<{ session: Session; ledger: Ledger; record?: EngineRecord }> {
  const { since, until } = selection;
  const { count, journals } = options;
  const sources = (options.sources ?? findSources(selection.paths, options)).filter((source) =>
    maySelect(selection, source),
  );
  const reading: ReadOptions = options.whole
    ? { ...options, neededSince: since }
    : { ...options, mostMessages: MOST_MESSAGES, abridge: (message) => abridge(message, count) };
  const isOnPlan = createSubscriptionTest();
  for await (const session of readSessions(sources, reading)) {
    if (!selects(selection, session)) continue;
    session.subscription = isOnPlan(session);
    if (session.part === 1 && !session.parentId) options.onWarning?.(`${session.source.path}: ${IN_PARTS}`);
    const record = session.part ? undefined : await journals?.read(session.id);
    const ledger = buildLedger(session, { ...ledgerOptionsOf(record, options.models), count, since, until });
    if (ledger.calls.length + ledger.strayCalls.length > 0 || (since ?? until) === undefined)
      yield { session, ledger, record };
  }
}
