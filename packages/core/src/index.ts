export type {
  Abilities,
  AdmitRequest,
  Assembled,
  AssembleRequest,
  Briefed,
  BriefRequest,
  Engine,
  EngineOptions,
  HandBackRequest,
  HandOffRequest,
  Holding,
  Recalled,
  RecallRequest,
  SearchHit,
  SessionState,
  Shared,
  ToolAnswer,
  WriteVerdict,
} from "./api.ts";
export { apply, type EditSupport } from "./apply.ts";
export { writeBrief } from "./chat/brief.ts";
export { CAUTIOUS_CHARS_PER_TOKEN, omittedFrom } from "./chat/omitted.ts";
export { createIdleTest, opensTimedTurn, splitTurns, withoutIdleTurns } from "./chat/timed-turns.ts";
export { classifyCommand } from "./compress/classify-command.ts";
export { compressOutput, mayCompress, recallByTool } from "./compress/compress-output.ts";
export { PART } from "./compress/lines.ts";
export { withoutSecondCopy } from "./compress/second-copy.ts";
export { shrink } from "./compress/shrink.ts";
export { commandsOfScript, shrinkScript } from "./compress/shrink-script.ts";
export { CONTENT_TYPES, type ContentType } from "./content-type.ts";
export { type Line, lineBatches, numberLines } from "./digest/lines.ts";
export { snapshot } from "./digest/snapshot.ts";
export { ContextClawError, type ErrorCode, isContextClawError, messageOf } from "./errors.ts";
export { USUAL_WINDOW } from "./fold/ceiling.ts";
export { compactJournal } from "./fold/compact-journal.ts";
export { findFold } from "./fold/find-fold.ts";
export { RECORD_LABEL, readRecord } from "./fold/record.ts";
export {
  describeHistory,
  type EvictionStep,
  type Evictions,
  evictionsIn,
  type HistoryItem,
  labelOf,
} from "./history/describe-history.ts";
export { type History, HistoryReader, readHistory } from "./history/history.ts";
export type { Item } from "./history/item.ts";
export { visitLeaves } from "./history/leaves.ts";
export { originalOf, type Scan, scanAll, scanMessage } from "./history/scan.ts";
export type {
  AdmitEntry,
  CompressionLevel,
  DueReason,
  Fold,
  JournalEntry,
  RehydrateEntry,
  ShareEntry,
  SubstituteEntry,
  SweepReason,
} from "./journal.ts";
export { pointersOf, sizeOfSweep } from "./journal.ts";
export { JournalState } from "./journal-state.ts";
export * from "./limits.ts";
export {
  type Block,
  blocksOf,
  type ImageBlock,
  isImage,
  isText,
  isThinking,
  isToolCall,
  type Message,
  type TextBlock,
  type ThinkingBlock,
  type ToolCall,
  textOf,
  type Usage,
} from "./messages.ts";
export {
  type CacheUse,
  costOfUse,
  HOUR,
  hasExpired,
  MINUTE,
  PRICES,
  PromptCache,
  priceOf,
  pricesAt,
  promptTokensOf,
  rewriteCost,
  withLifetime,
  withPrices,
} from "./models/cache.ts";
export { findProfile, type ModelQuery } from "./models/find-profile.ts";
export { DEFAULT_TARIFF } from "./models/known-models.ts";
export type { CachePlan, ModelOverrides, ModelProfile, Prices, Tariff } from "./models/profile.ts";
export { placeMarkers } from "./plan/cache-plan.ts";
export { readOwnOutput } from "./plan/inserts.ts";
export { plan } from "./plan/plan.ts";
export { type PlanRequest, type PlanSession, readRequest, resumesTurn } from "./plan/request.ts";
export {
  checksumOf,
  FOLD_OPENING,
  INDEX_OPENING,
  type ItemInfo,
  isPointer,
  isRecallTool,
  type Original,
  pointerOf,
  pointersIn,
  RECALL_TOOL_NAME,
  type StoredItem,
  stubPointer,
  THINKING_PLACEHOLDER,
} from "./pointer.ts";
export { RECALL_TOOL, SYSTEM_ADDITION } from "./recall-tool.ts";
export type { ClearingPlan, Report, SessionStatus } from "./report.ts";
export { createRuleBook, type RuleBook } from "./retain/rule-book.ts";
export { amount, choice, parseOrExplain, record } from "./settings/explain.ts";
export { parseSettings, settingsSchema, tariffFields } from "./settings/parse-settings.ts";
export { DEFAULT_QUOTA_BYTES, PRESETS, type Preset, type Settings } from "./settings/settings.ts";
export {
  anyOf,
  clip,
  countLines,
  endOf,
  ends,
  fileName,
  isRecord,
  plural,
  quote,
  segmentsOf,
  startOf,
} from "./text.ts";
export { estimateTokens, IMAGE_TOKENS, omittedThinkingTokens } from "./tokens.ts";
export type { ToolKind } from "./tools/catalog.ts";
export { toolNames } from "./tools/catalog.ts";
export {
  asksForRange,
  type CallInfo,
  describeCall,
  findTool,
  isReplacedText,
  readsWholeFile,
} from "./tools/describe-call.ts";
export { commandSucceeded, existingLines, openEnvelope } from "./tools/envelope.ts";
export { filesOf } from "./tools/files.ts";
export { HOST_TURN, isSilence, PATCH, READ, SCRIPT, TIMED_TURN } from "./tools/host-text.ts";
export { isUntrusted, parseJson, unwrapText } from "./tools/unwrap-result.ts";
export { textsWritten } from "./tools/written-texts.ts";
export { createYielder } from "./yield.ts";
