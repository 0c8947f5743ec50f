import type { Selection } from "../analysis/selection.ts";
import { buildLedger } from "../ledger/build-ledger.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type JournalOptions, type Journals, ledgerOptionsOf, openJournals } from "../ledger/open-journals.ts";
import type { Session } from "../session.ts";
import { findSources } from "../sources/find-sources.ts";
import { currentSession } from "./current-session.ts";
import { type Status, statusOf } from "./status.ts";

export async function inspect(session: Session, journals: Journals): Promise<{ ledger: Ledger; status: Status }> {
  const record = await journals.read(session.id);
  const ledger = buildLedger(session, ledgerOptionsOf(record));
  return { ledger, status: statusOf(ledger, record, journals.incomplete) };
}

/** Of the selected conversation that was written to last. Undefined if there is none. */
export async function readStatus(selection: Selection, options: JournalOptions = {}): Promise<Status | undefined> {
  const session = await currentSession(findSources(selection.paths, options), selection, options.onWarning);
  if (!session) return undefined;
  const journals = openJournals(options);
  try {
    return (await inspect(session, journals)).status;
  } finally {
    await journals.close();
  }
}
