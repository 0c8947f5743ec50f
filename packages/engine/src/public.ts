/** The released surface of `contextclaw`. A name that is here stays here. */
import type { Engine, EngineOptions } from "@contextclaw/core/public";
import { createEngine as create } from "./create-engine.ts";

export * from "@contextclaw/core/public";

/** Rejects on a wrong setting. The store is opened on first use, so a broken one does not fail this. */
export const createEngine: (options?: EngineOptions) => Promise<Engine> = create;
