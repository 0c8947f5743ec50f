import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, runAside, TOOLS } from "./run.mjs";

/** @param {string} program @returns {string[]} Every match on PATH, in order. */
export const onPath = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .filter(existsSync);

/**
 * Installs a conda-forge package under .tools, once.
 * @param {{ program: string, spec: string, otherwise: string }} wanted
 * @returns {string} The program's path.
 */
export function fromCondaForge({ program, spec, otherwise }) {
  const prefix = join(TOOLS, program);
  const path = join(prefix, "bin", program);
  if (existsSync(path)) return path;
  if (spawnSync("micromamba", ["--version"]).status !== 0)
    fail(`${otherwise}, or install micromamba to have it fetched.`);
  runAside("micromamba", ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", spec]);
  return path;
}
