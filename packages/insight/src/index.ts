export { type Advice, type Review, review } from "./advice/advise.ts";
export type { WhatIf } from "./advice/what-if.ts";
export type { Analysis, Share } from "./analysis/analysis.ts";
export { Analyzer } from "./analysis/analyzer.ts";
export {
  type Breakdown,
  type BreakdownFigures,
  GROUPINGS,
  type Grouping,
  readBreakdown,
} from "./analysis/breakdown.ts";
export type { Ceiling } from "./analysis/ceiling.ts";
export { PriceNoter, type PriceNotes } from "./analysis/price-notes.ts";
export { readLedgers } from "./analysis/read-ledgers.ts";
export { refuseToReplace } from "./analysis/refuse-to-replace.ts";
export { newSnapshotPath, savedSnapshots, snapshotFolder } from "./analysis/saved-snapshots.ts";
export type { Selection } from "./analysis/selection.ts";
export type { PerCall } from "./analysis/session-summary.ts";
export {
  type Comparison,
  checkSnapshotPath,
  compareSnapshots,
  compareWithPresent,
  endOfSnapshot,
  type Measures,
  readSnapshot,
  type Snapshot,
  takeSnapshot,
  writeSnapshot,
} from "./analysis/snapshot.ts";
export { BUCKETS, type Buckets, freshOf, totalOf } from "./ledger/buckets.ts";
export { buildLedger } from "./ledger/build-ledger.ts";
export type { ScanMemory } from "./ledger/describe-items.ts";
export { whySwept } from "./ledger/engine-account.ts";
export { exactCounter } from "./ledger/exact-counter.ts";
export type {
  ByType,
  ContextType,
  EngineLedger,
  Ledger,
  LedgerCall,
  LedgerItem,
  Miss,
  MissCause,
  Savings,
} from "./ledger/ledger.ts";
export {
  type EngineRecord,
  type JournalOptions,
  type Journals,
  ledgerOptionsOf,
  openJournals,
} from "./ledger/open-journals.ts";
export { priceUsage } from "./ledger/price-usage.ts";
export { costOf } from "./ledger/sums.ts";
export type { Alert, Thresholds } from "./live/alerts.ts";
export { readStatus } from "./live/current-session.ts";
export { type EngineStatus, type Status, statusOf } from "./live/status.ts";
export { type StatusLine, statusLineOf } from "./live/status-line.ts";
export { checkReadable, watchStatus } from "./live/watch-status.ts";
export type { Owners } from "./read/call-claims.ts";
export { readJsonFile } from "./read/decode.ts";
export { inReadingOrder, readSessions, readTranscripts } from "./read/read-sessions.ts";
export { compareContenders, type Outcome, type ReplayComparison } from "./replay/compare-contenders.ts";
export { createGauge, type Gauge, stringsIn } from "./replay/gauge.ts";
export { LatestCalls, REPLAYED_CALLS } from "./replay/latest-calls.ts";
export { type Contender, type EnginePolicy, openEnginePolicy, type ReplayOptions, replay } from "./replay/replay.ts";
export { type Bill, type Host, simulate, sumBills } from "./replay/simulate.ts";
export { type PreparedStretch, prepareStretch } from "./replay/stretch.ts";
export { type Lifetime, TARIFFS, type TariffName } from "./replay/tariffs.ts";
export type { Session } from "./session.ts";
export {
  openClawConfigPath,
  openClawPlaces,
  openClawStateDir,
  openClawStoreDir,
  openCodePlaces,
} from "./sources/default-places.ts";
export { findSources, nothingFound } from "./sources/find-sources.ts";
export { type FoundStore, findStores, hasStore } from "./sources/find-stores.ts";
export { readConfigFile } from "./sources/openclaw-config.ts";
export type { Source } from "./sources/source.ts";
export { createSubscriptionTest } from "./sources/subscriptions.ts";
export { readSettingsIn, readUserModels } from "./sources/user-settings.ts";
