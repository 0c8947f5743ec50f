/** The linter's rules on imports are patterns, and a pattern with a mistake in it refuses nothing. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "./lib/run.mjs";

/** The rules that are broken where each file imports the module beside it. */
function brokenRules(imports) {
  const cwd = mkdtempSync(join(tmpdir(), "contextclaw-walls-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(join(ROOT, "biome.jsonc"), join(cwd, "biome.jsonc"));
  for (const [file, module] of Object.entries(imports)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), `import { value as other } from "${module}";\nexport const value = () => other;\n`);
  }
  const { stderr } = spawnSync(join(ROOT, "node_modules/.bin/biome"), ["lint", "--vcs-enabled=false", "--colors=off"], {
    cwd,
    encoding: "utf8",
  });
  expect(stderr).toContain("Checked");
  return [...new Set(stderr.match(/(?<=lint\/\w+\/)\w+/g))];
}

test.each([
  ["past an index", "packages/cli/src/a.ts", "@contextclaw/core/plan/plan"],
  ["past an index, by path", "packages/proxy/src/a.ts", "../../core/src/apply.ts"],
  ["past an index, from a test", "packages/wire/src/a.test.ts", "../../core/src/apply.ts"],
  ["of a test helper by the product", "plugin/src/a.ts", "@contextclaw/core/testing/conversation"],
  ["in the wrong direction", "packages/store/src/a.ts", "@contextclaw/engine"],
  ["of the disk by the core", "packages/core/src/a.ts", "node:fs/promises"],
])("an import %s is refused", (_, file, module) => {
  expect(brokenRules({ [file]: module })).toEqual(["noRestrictedImports"]);
});

test("a cycle is refused", () => {
  expect(brokenRules({ "plugin/src/a.ts": "./b.ts", "plugin/src/b.ts": "./a.ts" })).toEqual(["noImportCycles"]);
});

test("an earlier package's index is allowed", () => {
  expect(brokenRules({ "packages/engine/src/a.ts": "@contextclaw/store" })).toEqual([]);
});
