import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { openClawConfigPath, openClawStateDir } from "@contextclaw/insight";
import { type HostConfig, PLUGIN_ID, parseHostConfig } from "./host-config.ts";
import { type InstalledPlugin, installedPlugins, readManifest } from "./installed-plugins.ts";
import { readConfigFile } from "./read-config-file.ts";

/** An OpenClaw on this machine. */
export interface Installation {
  stateDir: string;
  config: HostConfig;
  plugins: InstalledPlugin[];
  version?: string;
}

/** What the host tells a plugin about itself, which is surer than what its files say. */
export interface RunningHost {
  stateDir: string;
  config: unknown;
  version: string;
  pluginVersion: string;
}

/** From its manifest, since to start it takes seconds. */
function versionOnPath(): string | undefined {
  const program = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "openclaw"))
    .find(existsSync);
  const { name, version } = program ? readManifest(join(dirname(realpathSync(program)), "package.json")) : {};
  return name === "openclaw" && typeof version === "string" ? version : undefined;
}

/** Undefined if OpenClaw is not set up here. Throws if its config cannot be read. */
export function findInstallation(host?: RunningHost): Installation | undefined {
  const stateDir = host?.stateDir ?? openClawStateDir();
  if (!host && !existsSync(openClawConfigPath(stateDir))) return undefined;
  const config = parseHostConfig(host?.config ?? readConfigFile(openClawConfigPath(stateDir)));
  const running = host ? [{ id: PLUGIN_ID, isContextEngine: true, version: host.pluginVersion }] : [];
  return {
    stateDir,
    config,
    plugins: [...running, ...installedPlugins(stateDir, config)],
    version: host?.version ?? versionOnPath() ?? config.meta?.lastTouchedVersion,
  };
}

export const ownPlugin = ({ plugins }: Installation): InstalledPlugin | undefined =>
  plugins.find(({ id }) => id === PLUGIN_ID);
