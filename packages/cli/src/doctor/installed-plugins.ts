import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expandPath } from "@contextclaw/store";
import type { HostConfig } from "./host-config.ts";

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

export function readManifest(path: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(path, "utf8")) };
  } catch {
    return {};
  }
}

/** The plugins that `openclaw plugins install` has put in place: from an archive, from npm, or linked. */
export function installedPlugins(stateDir: string, config: HostConfig): InstalledPlugin[] {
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
