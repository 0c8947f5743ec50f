import { existsSync } from "node:fs";
import { ContextClawError, PRESETS, parseSettings, type Settings } from "@contextclaw/core";
import { readJsonFile } from "@contextclaw/insight";

export interface Variant {
  label: string;
  settings: Settings;
}

/** "off", a preset, or a JSON file of engine settings. */
export function readVariant(label: string): Variant {
  if (label === "off") return { label, settings: parseSettings({ observe: true }) };
  if (PRESETS.some((preset) => preset === label)) return { label, settings: parseSettings({ preset: label }) };
  if (existsSync(label)) return { label, settings: parseSettings(readJsonFile(label)) };
  const allowed = `off, ${PRESETS.join(", ")} or a JSON file of settings`;
  throw new ContextClawError("INVALID_SETTING", `There is no variant "${label}". A variant is ${allowed}.`);
}
