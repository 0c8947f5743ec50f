import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { openClawConfigPath, openClawStateDir, readConfigFile } from "@contextclaw/insight";
import { expandPath } from "@contextclaw/store";
import { type HostConfig, PLUGIN_ID, parseHostConfig } from "./host-config.ts";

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

export interface InstalledPlugin {
  id: string;
  isContextEngine: boolean;
  version?: string;
}

function foldersIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

const packagesIn = (modules: string): string[] =>
  foldersIn(modules).flatMap((folder) => (basename(folder).startsWith("@") ? foldersIn(folder) : folder));

function readManifest(path: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(path, "utf8")) };
  } catch {
    return {};
  }
}

/** The plugins that `openclaw plugins install` has put in place: from an archive, from npm, or linked. */
function installedPlugins(stateDir: string, config: HostConfig): InstalledPlugin[] {
  const folders = [
    ...(config.plugins?.load?.paths ?? [])
      .map((path) => expandPath(path))
      .flatMap((path) => [path, ...foldersIn(path)]),
    ...foldersIn(join(stateDir, "extensions")),
    ...foldersIn(join(stateDir, "npm/projects")).flatMap((project) => packagesIn(join(project, "node_modules"))),
  ];
  return folders.flatMap((folder) => {
    const { id, kind } = readManifest(join(folder, "openclaw.plugin.json"));
    if (typeof id !== "string") return [];
    const { version } = readManifest(join(folder, "package.json"));
    return {
      id,
      isContextEngine: [kind].flat().includes("context-engine"),
      ...(typeof version === "string" && { version }),
    };
  });
}
