import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { compile } from "./lib/compile.mjs";
import { install } from "./lib/install.mjs";
import { node24 } from "./lib/node24.mjs";
import { fail, ROOT, run } from "./lib/run.mjs";

const SUFFIX = ".bench.ts";
const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: "string" } } });
const known = readdirSync(join(ROOT, "eval")).flatMap((file) =>
  file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : [],
);
const names = values.only?.split(",") ?? known;
if (names.some((name) => !known.includes(name))) fail(`--only takes some of: ${known.join(", ")}`);
const corpus = positionals.map((path) => resolve(process.env.INIT_CWD ?? ".", path));

const { node, env } = node24();
install("all");
await compile();
for (const name of names) {
  console.log(`\n## ${name}\n`);
  run(node, ["--expose-gc", join(ROOT, "eval", name + SUFFIX), ...corpus], { env });
}
