import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** An absolute path. Settings files pass through no shell, so a leading `~` is expanded here. */
export const expandPath = (path: string, base = "."): string => resolve(base, path.replace(/^~(?=$|[\\/])/, homedir));

function pathFromEnv(name: string): string | undefined {
  const value = process.env[name]?.trim();
  return value ? expandPath(value) : undefined;
}

export const contextClawHome = (): string => pathFromEnv("CONTEXTCLAW_HOME") ?? join(homedir(), ".contextclaw");

export const defaultStoreDir = (): string => join(contextClawHome(), "store");

export function openClawStateDir(): string {
  const profile = process.env.OPENCLAW_PROFILE?.trim();
  const name = profile && profile.toLowerCase() !== "default" ? `.openclaw-${profile}` : ".openclaw";
  return pathFromEnv("OPENCLAW_STATE_DIR") ?? join(pathFromEnv("OPENCLAW_HOME") ?? homedir(), name);
}

export const openClawConfigPath = (stateDir = openClawStateDir()): string =>
  pathFromEnv("OPENCLAW_CONFIG_PATH") ?? join(stateDir, "openclaw.json");

export const openClawStoreDir = (stateDir = openClawStateDir()): string => join(stateDir, "contextclaw", "store");
