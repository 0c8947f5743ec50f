import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** An absolute path. Settings files pass through no shell, so a leading `~` is expanded here. */
export const expandPath = (path: string, base = "."): string => resolve(base, path.replace(/^~(?=$|[\\/])/, homedir));

export function pathFromEnv(name: string): string | undefined {
  const value = process.env[name]?.trim();
  return value ? expandPath(value) : undefined;
}

export const contextClawHome = (): string => pathFromEnv("CONTEXTCLAW_HOME") ?? join(homedir(), ".contextclaw");

export const defaultStoreDir = (): string => join(contextClawHome(), "store");
