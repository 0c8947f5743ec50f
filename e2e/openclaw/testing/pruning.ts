import type { Host } from "./host.ts";

/** Under `cache-ttl`, which an Anthropic key turns on, the host skips some of an engine's hooks. */
export const PRUNING_MODES = ["off", "cache-ttl"];

export const setPruning = (host: Host, mode: string, ttl = "1h") =>
  host.configure({ agents: { defaults: { contextPruning: { mode, ttl } } } });
