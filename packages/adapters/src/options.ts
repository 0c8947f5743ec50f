import type { Engine, Report, Tariff } from "@contextclaw/core/public";

export interface AdapterOptions {
  /** From `createEngine`, which takes the preset, the store and all other settings. By default, one with none set. */
  engine?: Engine | Promise<Engine>;
  /** The most tokens that the messages may take. */
  tokenBudget?: number;
  /** By default the prices of the model that is called. */
  tariff?: Tariff;
  /** Told before each model call what the engine did. */
  onReport?: (report: Report, sessionId: string) => void;
}
