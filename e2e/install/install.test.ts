import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { pack } from "../../scripts/lib/pack.mjs";
import { ROOT } from "../../scripts/lib/run.mjs";
import { installInto, publishToGit, run, USER_NODE } from "./testing/user-project.ts";

const scratch = mkdtempSync(join(tmpdir(), "contextclaw-install-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const FRAMEWORK = /^(@langchain\/|langchain|@ai-sdk\/|ai$|ai\/|openclaw|@modelcontextprotocol\/)/;

const SOURCES = {
  tarball: async () => pack(ROOT, scratch),
  git: () => publishToGit(join(scratch, "repository")),
};

describe.each(Object.keys(SOURCES))("installed with plain npm from %s", (source) => {
  const project = join(scratch, `from-${source}`);
  const installed = join(project, "node_modules/contextclaw");
  beforeAll(async () => installInto(project, await SOURCES[source]()));

  test.each([...new Set([USER_NODE, process.execPath])])("the demo runs on %s", async (node) => {
    const output = await run(project, node, "node_modules/.bin/contextclaw", "demo");
    expect(output).toContain("scripted");
    expect(output).toMatch(/tool-file-read +[1-9]/);
    expect(output).toContain("byte for byte");
  });

  test("the command is executable, and knows its version", async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    expect(await run(project, "node_modules/.bin/contextclaw", "--version")).toBe(`${version}\n`);
  });

  test("the types resolve under strict tsc, with library checks on", async () => {
    const checked = await run(project, join(ROOT, "node_modules/.bin/tsc"), "--listFiles");
    expect(checked).toContain("contextclaw/dist/types/");
  });

  test("no framework is installed or loaded", async () => {
    const imports = (await run(project, USER_NODE, "list-imports.mjs")).split("\n");
    expect(imports).toContain("contextclaw");
    expect(imports.filter((name) => FRAMEWORK.test(name))).toEqual([]);
    const packages = readdirSync(join(project, "node_modules")).map((name) => `${name}/`);
    expect(packages.filter((name) => FRAMEWORK.test(name))).toEqual([]);
  });

  test("every entry of the manifest is there, and no file names the folder it was built in", () => {
    const { exports } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
    const files = readdirSync(installed, { recursive: true, encoding: "utf8" }).map((file) => `./${file}`);
    const entries = Object.values(exports).flatMap((entry) =>
      typeof entry === "string" ? entry : Object.values(entry),
    );
    expect(files).toEqual(expect.arrayContaining(entries));
    const code = files.filter((file) => /^\.\/dist\/.*\.[jt]s$/.test(file));
    expect(code.filter((file) => readFileSync(join(installed, file), "utf8").includes(join(ROOT, "packages")))).toEqual(
      [],
    );
  });
});

test("beside their frameworks, the adapters load and their declarations resolve", async () => {
  const project = join(scratch, "with-frameworks");
  await installInto(project, await SOURCES.tarball());
  mkdirSync(join(project, "node_modules/@langchain"));
  for (const name of ["ai", "langchain", "@langchain/core"]) {
    symlinkSync(join(ROOT, "packages/adapters/node_modules", name), join(project, "node_modules", name));
  }
  for (const name of ["agent.ts", "agent.mjs"])
    cpSync(join(import.meta.dirname, "fixtures/adapters.ts"), join(project, name));
  expect(await run(project, USER_NODE, "agent.mjs")).toBe("function function function function function\n");

  // What the frameworks' own declarations get wrong under these settings is not ours to mend.
  const output = await run(project, join(ROOT, "node_modules/.bin/tsc"), "--listFiles").catch(String);
  expect(output).toContain("langchain/index.d.ts");
  expect(output.split("\n").filter((line) => /^(agent\.ts|node_modules\/contextclaw\/).*error/.test(line))).toEqual([]);
});
