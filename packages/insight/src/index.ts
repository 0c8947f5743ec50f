/** What the workspace's other packages use. Any module can also be imported alone, as `@contextclaw/insight/PATH`. */
export * from "./ledger/buckets.ts";
export { buildLedger, type LedgerOptions } from "./ledger/build-ledger.ts";
export type * from "./ledger/ledger.ts";
export {
  type EngineRecord,
  type JournalOptions,
  type Journals,
  ledgerOptionsOf,
  openJournals,
} from "./ledger/open-journals.ts";
export { priceUsage } from "./ledger/price-usage.ts";
export { costOf } from "./ledger/sums.ts";
export { readStatus } from "./live/read-status.ts";
export type { Status } from "./live/status.ts";
export { type ReadOptions, readSessions, readTranscripts } from "./read/read-sessions.ts";
export * from "./session.ts";
export { type FindOptions, findSources, nothingFound } from "./sources/find-sources.ts";
export type * from "./sources/source.ts";
export { watchSources } from "./sources/watch-sources.ts";
