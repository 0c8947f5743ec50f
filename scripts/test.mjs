import { join } from "node:path";
import { compile } from "./lib/compile.mjs";
import { install } from "./lib/install.mjs";
import { node24 } from "./lib/node24.mjs";
import { ROOT, run } from "./lib/run.mjs";

const args = process.argv.slice(2);
const filters = args.filter((arg) => arg !== "--unit");
const { env } = node24();
/** @param {string} name @param {string[]} toolArgs */
const tool = (name, toolArgs) => run(join(ROOT, "node_modules/.bin", name), toolArgs, { env });

install("all");
await compile();
if (args.includes("--unit")) {
  tool("vitest", ["run", "--project", "unit", ...filters]);
} else {
  tool("biome", ["ci", "--error-on-warnings", "."]);
  tool("tsc", ["-p", "tsconfig.json"]);
  tool("vitest", ["run", ...filters]);
}
