import { HOUR } from "@contextclaw/core";
import { type Ledger, openJournals, readLedgers } from "@contextclaw/insight";
import type { Runtime } from "../runtime.ts";

export const DAY = 24 * HOUR;
export const MONTH_DAYS = 30;

/** The accounts of the host's sessions, back far enough for any calendar month. Their items would only take memory. */
export async function recentLedgers(runtime: Runtime, now: number): Promise<Ledger[]> {
  const onWarning = runtime.warn;
  const journals = openJournals({ store: runtime.storeFor(), onWarning });
  const selection = { paths: [runtime.stateDir], since: now - (MONTH_DAYS + 1) * DAY };
  const ledgers: Ledger[] = [];
  for await (const { ledger } of readLedgers(selection, { journals, onWarning, whole: true }))
    ledgers.push({ ...ledger, items: [] });
  return ledgers;
}
