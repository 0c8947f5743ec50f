import { existsSync } from "node:fs";
import { join } from "node:path";
import { cleanEnv, runAside, TOOLS } from "./run.mjs";

const PNPM_VERSION = "10.34.10";

/** Runs the pinned pnpm, which is fetched on first use. @param {string[]} args */
function pnpm(args) {
  const folder = join(TOOLS, `pnpm-${PNPM_VERSION}`);
  const script = join(folder, "node_modules/pnpm/bin/pnpm.cjs");
  const env = cleanEnv();
  if (!existsSync(script)) {
    runAside("npm", ["install", "--silent", "--ignore-scripts", "--prefix", folder, `pnpm@${PNPM_VERSION}`], { env });
  }
  runAside(process.execPath, [script, ...args], { env });
}

/** "build" leaves out the hosts and clients that only tests need, OpenClaw among them. @param {"build" | "all"} scope */
export function install(scope) {
  const filters = scope === "build" ? ["--filter", "{.}", "--filter", "./packages/*"] : [];
  const quiet = ["--loglevel=error", "--config.confirmModulesPurge=false"];
  pnpm(["install", "--frozen-lockfile", "--ignore-scripts", "--prod=false", ...quiet, ...filters]);
}
