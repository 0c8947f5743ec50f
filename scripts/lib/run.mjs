import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TOOLS = join(ROOT, ".tools");

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the project's root, and ends this script if it fails.
 * @param {string} program @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (error) fail(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Like `run`, but all output goes to stderr, so that `npm start -- ARGS` can be piped. @type {typeof run} */
export const runAside = (program, args, options) => run(program, args, { stdio: ["ignore", 2, 2], ...options });

/** The environment without what an outer `npm install` or `npm pack` has set for itself. */
export function cleanEnv() {
  const own = /^npm_config_(global|prefix|local_prefix|location|dry_run|omit|include|force|allow_.*)$/i;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
}
