/** What the workspace's other packages use. Any module can also be imported alone, as `@contextclaw/core/PATH`. */

export { type CallInfo, type CallKind, describeCall } from "./classify/describe-call.ts";
export * from "./content-type.ts";
export { createEngine } from "./engine/create-engine.ts";
export type * from "./engine/engine.ts";
export type { EngineOptions, InternalOptions } from "./engine/options.ts";
export * from "./errors.ts";
export { describeHistory, type EvictionStep, type HistoryItem } from "./history/describe-history.ts";
export type * from "./journal.ts";
export * from "./messages.ts";
export { bindsThinking } from "./models/binds-thinking.ts";
export { DEFAULT_TARIFF, tariffFor } from "./models/tariff-for.ts";
export * from "./pointer.ts";
export { RECALL_TOOL, SYSTEM_ADDITION } from "./recall/tool.ts";
export type * from "./report.ts";
export { parseSettings, settingsSchema } from "./settings/parse-settings.ts";
export * from "./settings/settings.ts";
export type * from "./store/store.ts";
export type * from "./tariff.ts";
export * from "./tokens.ts";
