import { existsSync } from "node:fs";
import { join } from "node:path";
import { type ModelOverrides, messageOf, parseSettings, type Settings } from "@contextclaw/core";
import { contextClawHome, expandPath } from "@contextclaw/store";
import { readJsonFile } from "../read/decode.ts";

/** The engine's settings for coding agents. No file gives the defaults, and a wrong one gives a warning too. */
export function readSettingsIn(folder: string, warn: (message: string) => void): Settings {
  const file = join(folder, "settings.json");
  try {
    const settings = parseSettings(existsSync(file) ? readJsonFile(file) : {});
    return { ...settings, storeDir: settings.storeDir && expandPath(settings.storeDir, folder) };
  } catch (error) {
    const cause = messageOf(error);
    warn(`The default settings are used. ${cause.startsWith(file) ? cause : `${file}: ${cause}`}`);
    return parseSettings({});
  }
}

/** The `models` setting in ContextClaw's home, which prices every report. */
export const readUserModels = (warn: (message: string) => void): ModelOverrides | undefined =>
  readSettingsIn(contextClawHome(), warn).models;
