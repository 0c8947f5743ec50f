/** What the workspace's other packages use. Any module can also be imported alone, as `@contextclaw/core/PATH`. */
export * from "./content-type.ts";
export type * from "./engine/engine.ts";
export * from "./errors.ts";
export type * from "./journal.ts";
export * from "./messages.ts";
export * from "./pointer.ts";
export type * from "./report.ts";
export * from "./settings/settings.ts";
export type * from "./store/store.ts";
export type * from "./tariff.ts";
export * from "./tokens.ts";
