/** The released surface of `contextclaw`. A name that is here stays here. */
import { createEngine as create } from "./engine/create-engine.ts";
import type { Engine } from "./engine/engine.ts";
import type { EngineOptions } from "./engine/options.ts";

export type { ContentType } from "./content-type.ts";
export type * from "./engine/engine.ts";
export type { EngineOptions } from "./engine/options.ts";
export { ContextClawError } from "./errors.ts";
export type { Message, ToolCall } from "./messages.ts";
export { RECALL_TOOL, SYSTEM_ADDITION } from "./recall/tool.ts";
export type { Report } from "./report.ts";
export type { Tariff } from "./tariff.ts";

/** Rejects on a wrong setting. The store is opened on first use, so a broken one does not fail this. */
export const createEngine: (options?: EngineOptions) => Promise<Engine> = create;
