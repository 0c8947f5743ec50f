/** The released surface of `contextclaw`. A name that is here stays here. */
export type { ContentType } from "./content-type.ts";
export type * from "./engine/engine.ts";
export { ContextClawError } from "./errors.ts";
export type { Message, ToolCall } from "./messages.ts";
export type { Report } from "./report.ts";
export type { Tariff } from "./tariff.ts";
