/** The options of the commands that run the engine. */
import { PRESETS, parseSettings, type Settings } from "@contextclaw/core";
import { readJsonFile } from "@contextclaw/insight";
import type { Json } from "@contextclaw/wire";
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

/** Only what the user gave, without the defaults. It throws if any of it is wrong. */
export function givenSettings({ config, ...overrides }: EngineFlags): Json {
  const inFile = config === undefined ? {} : readJsonFile(config);
  parseSettings(inFile);
  const given = { ...(inFile as Json), ...overrides };
  parseSettings(given);
  return given;
}

export const settingsOf = (flags: EngineFlags): Settings => parseSettings(givenSettings(flags));
