/** What `contextclaw` exports besides `createEngine`. Its declarations must reach no other library's. */
export type * from "./api.ts";
export type { EditSupport } from "./apply.ts";
export type { ContentType } from "./content-type.ts";
export { ContextClawError, type ErrorCode } from "./errors.ts";
export type { CompressionLevel, SweepReason } from "./journal.ts";
export type { Block, ImageBlock, Message, TextBlock, ThinkingBlock, ToolCall, Usage } from "./messages.ts";
export type {
  CachePlan,
  Lookback,
  ModelOverride,
  ModelOverrides,
  Prices,
  StaleThinking,
  Tariff,
} from "./models/profile.ts";
export { RECALL_TOOL, SYSTEM_ADDITION } from "./recall-tool.ts";
export type * from "./report.ts";
export type { Age, DigestKind, Pins, Preset, RuleOverride, Settings } from "./settings/settings.ts";
