import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { ROOT, runAside } from "./run.mjs";

/** Writes dist/types. Workspace packages are not released, so imports of them become relative. */
export function writeDeclarations() {
  runAside(join(ROOT, "node_modules/.bin/tsc"), ["-p", "tsconfig.types.json"]);
  const types = join(ROOT, "dist/types");
  for (const name of readdirSync(types, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".d.ts")) continue;
    const file = join(types, name);
    const text = readFileSync(file, "utf8")
      .replace(/"@contextclaw\/([a-z]+)(?:\/([^"]+))?"/g, (_, workspace, path = "index") => {
        return `"./${relative(dirname(file), join(types, "packages", workspace, "src", path))}.js"`;
      })
      .replace(/("\.[^"]+)\.ts"/g, '$1.js"');
    writeFileSync(file, text);
  }
}
