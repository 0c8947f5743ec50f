/** The options of the commands that run the engine. */
import { PRESETS, parseSettings, type Settings } from "@contextclaw/core";
import { readJsonFile } from "@contextclaw/insight";
import { type Command, Option } from "commander";

export interface EngineFlags {
  config?: string;
  preset?: string;
  observe?: boolean;
  storeDir?: string;
}

export const withEngineOptions = (command: Command): Command =>
  command
    .addOption(new Option("--preset <name>", "what to evict, and when (default: balanced)").choices(PRESETS))
    .option("--observe", "record what would be evicted, and evict nothing")
    .option("--store-dir <folder>", "where the originals go (default: ~/.contextclaw/store)")
    .option("--config <file>", "engine settings as JSON; the options above win");

export const settingsOf = ({ config, ...overrides }: EngineFlags): Settings =>
  parseSettings({ ...parseSettings(config === undefined ? {} : readJsonFile(config)), ...overrides });
