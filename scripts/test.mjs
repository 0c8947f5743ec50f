import { join } from "node:path";
import { compile } from "./lib/compile.mjs";
import { install } from "./lib/install.mjs";
import { node24 } from "./lib/node24.mjs";
import { ROOT, run } from "./lib/run.mjs";
import { runSideBySide } from "./lib/run-side-by-side.mjs";

const args = process.argv.slice(2);
const filters = args.filter((arg) => arg !== "--unit");
const { env } = node24();
/** @param {string} name */
const bin = (name) => join(ROOT, "node_modules/.bin", name);
/** @param {string} name @param {string[]} toolArgs */
const tool = (name, toolArgs) => run(bin(name), toolArgs, { env });

install("all");
await compile();
if (args.includes("--unit")) {
  // By default a core is left free, which on two halves the speed.
  tool("vitest", ["run", "--project", "unit", "--maxWorkers", "100%", ...filters]);
} else {
  tool("biome", ["ci", "--error-on-warnings", "."]);
  tool("knip", ["--no-progress"]);
  tool("tsc", ["-p", "tsconfig.json"]);
  // The host's tests share one gateway and so run in turn, which takes as long as all the others together.
  const halves = ["!openclaw", "openclaw"].map((project) => ["run", "--project", project]);
  if (filters.length > 0) tool("vitest", ["run", ...filters]);
  else if (!(await runSideBySide(bin("vitest"), halves, env))) process.exitCode = 1;
}
