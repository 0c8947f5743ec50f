import { join } from "node:path";
import { isBuilt } from "./lib/freshness.mjs";
import { ROOT, run } from "./lib/run.mjs";

// A needless build takes seconds, and would pull the files from under a proxy that is running from them.
if (!isBuilt()) await import("./build.mjs");

const args = process.argv.length > 2 ? process.argv.slice(2) : ["demo"];
// npm runs scripts in the root; the user's paths are relative to where they typed the command.
run(process.execPath, [join(ROOT, "dist/cli.js"), ...args], { cwd: process.env.INIT_CWD ?? process.cwd() });
