import { choice, parseOrExplain, record, type Settings, settingsSchema } from "@contextclaw/core";
import { DEFAULT_GATE_LINES, GATE_MODES } from "@contextclaw/gate";
import * as v from "valibot";

const LINES = "a whole number from 1";
const TOKENS = "a whole number from 0";
const PORT = "a port from 1 to 65535";
const UPSTREAM = "an http:// or https:// URL";

const DEFAULT_BRIEF_TOKENS = 1500;

const gate = record({
  mode: v.optional(choice(GATE_MODES), "off"),
  lines: v.optional(v.pipe(v.number(LINES), v.integer(LINES), v.minValue(1, LINES)), DEFAULT_GATE_LINES),
});

const inTurnProxy = record({
  upstream: v.pipe(v.string(UPSTREAM), v.regex(/^https?:\/\/.+/, UPSTREAM)),
  port: v.pipe(v.number(PORT), v.integer(PORT), v.minValue(1, PORT), v.maxValue(65_535, PORT)),
});

/** `plugins.entries.contextclaw.config`. After a change, run `node plugin/write-manifest.ts`. */
export const pluginSettingsSchema = record({
  ...settingsSchema.entries,
  gate: v.optional(gate, {}),
  briefTokens: v.optional(v.pipe(v.number(TOKENS), v.integer(TOKENS), v.minValue(0, TOKENS)), DEFAULT_BRIEF_TOKENS),
  inTurnProxy: v.optional(inTurnProxy),
});

export interface PluginSettings {
  settings: Settings;
  gate: v.InferOutput<typeof gate>;
  /** How much of the conversation a heartbeat or a cron turn sees. 0 gives them what a chat turn sees. */
  briefTokens: number;
  inTurnProxy?: v.InferOutput<typeof inTurnProxy>;
}

export function parsePluginSettings(input: unknown): PluginSettings {
  const { gate, briefTokens, inTurnProxy, ...settings } = parseOrExplain(
    pluginSettingsSchema,
    input ?? {},
    "INVALID_SETTING",
  );
  return { settings, gate, briefTokens, inTurnProxy };
}
