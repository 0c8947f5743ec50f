import "./build.mjs";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import manifest from "../package.json" with { type: "json" };
import { cleanEnv, ROOT, runAside } from "./lib/run.mjs";

// For `npm install -g git+URL`, npm prepares its clone by an install that is global too. That replaces the package's
// folder, where the dependencies are by then, with a link to the clone, which npm is about to delete.
const { npm_config_global: isGlobal, npm_config_global_prefix: prefix = "" } = process.env;
const folder = join(prefix, "lib/node_modules", manifest.name);
const isClone = isGlobal === "true" && basename(ROOT).startsWith("git-clone");
if (isClone && existsSync(folder) && realpathSync(folder) === realpathSync(ROOT)) {
  unlinkSync(folder);
  mkdirSync(folder);
  const dependencies = Object.entries(manifest.dependencies).map(([name, range]) => `${name}@${range}`);
  runAside("npm", ["install", "--prefix", folder, "--no-save", "--ignore-scripts", ...dependencies], {
    env: cleanEnv(),
  });
}
