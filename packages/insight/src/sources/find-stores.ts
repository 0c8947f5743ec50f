import { resolve } from "node:path";
import {
  contextClawHome,
  defaultStoreDir,
  expandPath,
  findFolder,
  isRedisUrl,
  type Limits,
  locationOf,
} from "@contextclaw/store";
import { objectOf, stringOf } from "@contextclaw/wire";
import { openClawConfigPath, openClawStateDir, openClawStoreDir } from "./default-places.ts";
import { readConfigFile } from "./openclaw-config.ts";
import { readSettingsIn } from "./user-settings.ts";

export interface FoundStore extends Limits {
  store: string;
  storeDir?: string;
  /** For people: never holds a password. */
  location: string;
}

/** The stores on this machine, OpenClaw's first. It creates none, and connects to none. */
export function findStores(stateDir = openClawStateDir()): FoundStore[] {
  const { store, storeDir, quotaBytes, maxAgeDays } = pluginConfig(stateDir);
  const limits: Limits = {
    ...(typeof quotaBytes === "number" && { quotaBytes }),
    ...(typeof maxAgeDays === "number" && { maxAgeDays }),
  };
  const url = stringOf(store);
  const configuredDir = stringOf(storeDir);
  const agents = readSettingsIn(contextClawHome(), () => {});
  const folders: [string, Limits][] = [
    [configuredDir ? expandPath(configuredDir, stateDir) : openClawStoreDir(stateDir), limits],
    [openClawStoreDir(stateDir), {}],
    [agents.storeDir ?? defaultStoreDir(), {}],
    [defaultStoreDir(), {}],
  ];

  const found = new Map<string, FoundStore>();
  if (url && isRedisUrl(url)) found.set(url, { store: url, location: locationOf(new URL(url)), ...limits });
  if (isRedisUrl(agents.store) && !found.has(agents.store))
    found.set(agents.store, { store: agents.store, location: locationOf(new URL(agents.store)) });
  for (const [folder, itsLimits] of folders) {
    const real = realFolder(folder);
    if (real && !found.has(real)) found.set(real, { store: "level", storeDir: folder, location: folder, ...itsLimits });
  }
  return [...found.values()];
}

export const hasStore = (storeDir: string): boolean => realFolder(storeDir) !== undefined;

function realFolder(folder: string): string | undefined {
  try {
    return findFolder(folder);
  } catch {
    // Something is there that cannot be read. Opening it will name the cause.
    return resolve(folder);
  }
}

/** A config that cannot be read names no store. To report it is the doctor's job. */
function pluginConfig(stateDir: string): Record<string, unknown> {
  try {
    return ["plugins", "entries", "contextclaw", "config"].reduce(
      (tree, key) => objectOf(tree[key]),
      objectOf(readConfigFile(openClawConfigPath(stateDir))),
    );
  } catch {
    return {};
  }
}
