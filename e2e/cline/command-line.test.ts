import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { middleOf, PNG, pointerIn, TEST_LOG } from "@contextclaw/wire/testing/workbench";
import { expect, it, onTestFinished } from "vitest";
import { ROOT, scratchCline, write } from "./testing/scratch-cline.ts";

const CLINE = join(import.meta.dirname, "node_modules/cline/bin/cline");

async function setUp() {
  const { home, storeHome, project, env, remove } = await scratchCline();
  const model = await startScriptedModel();
  onTestFinished(() => model.close().then(remove));
  const settings = { provider: "anthropic", apiKey: "none", model: "claude-sonnet-4-6", baseUrl: `${model.url}/v1` };
  const providers = { anthropic: { settings, updatedAt: new Date().toISOString(), tokenSource: "manual" } };
  write(join(home, ".cline/data/settings/providers.json"), JSON.stringify({ version: 1, providers }));

  async function cline(script) {
    model.play([...script, "Done."]);
    const run = promisify(execFile)(process.execPath, [CLINE, "--act", "-P", "anthropic", "Do the task."], {
      env,
      cwd: project,
    });
    run.child.stdin.end();
    const { stdout, stderr } = await run;
    expect(stderr).not.toContain("stood aside");
    expect(stdout).toContain("Done.");
    return model.requests;
  }
  return { home, storeHome, project, cline };
}

const run = (...commands) => ({ calls: [{ name: "run_commands", arguments: { commands } }] });

it("evicts, recalls and goes on with the example plugin, each file of a batch on its own", async () => {
  const { project, storeHome, cline } = await setUp();
  write(join(project, ".cline/plugins/contextclaw.js"), readFileSync(join(ROOT, "examples/cline-plugin.js")));
  const read = (...names) => ({
    name: "read_files",
    arguments: { files: names.map((name) => ({ path: join(project, name) })) },
  });
  const recall = (text) => ({ name: "contextclaw_recall", arguments: { id: pointerIn(text) } });

  const [, first, , , swept, recalled] = await cline([
    { thinking: "All at once.", calls: [read("a.ts", "long.ts"), read("dot.png")] },
    ...["one", "two", "three"].map((word) => run(`echo ${word}`)),
    ({ results }) => ({ calls: [recall(JSON.parse(results[0])[1].result), recall(results[1])] }),
  ]);

  expect(first.raw).toContain(PNG);
  expect(first.results[0]).toContain(middleOf("a.ts"));
  expect(swept.raw).not.toContain(PNG);
  expect(swept.raw).not.toContain("step 77 of");
  expect(JSON.parse(swept.results[0]).map(({ result }) => result.split("\n")[0])).toEqual([
    expect.stringContaining("a.ts"),
    expect.stringContaining("long.ts"),
  ]);
  // Cline would cut the middle out of a page this long, if it came in one piece.
  expect(recalled.results.at(-2).length).toBeGreaterThan(8000);
  for (let step = 1; step <= 150; step++) expect(recalled.results.at(-2)).toContain(`// step ${step} of c.ts`);
  expect(recalled.raw).toContain(PNG);
  expect(recalled.raw).not.toContain(middleOf("a.ts"));
  expect(readdirSync(storeHome)).toEqual(["store"]);
});

it("shrinks command output with the default settings, from a plugin in the home folder", async () => {
  const { home, cline } = await setUp();
  const plugin = `import { contextClawPlugin } from "${join(ROOT, "dist/cline.js")}"; export default contextClawPlugin();`;
  write(join(home, ".cline/plugins/contextclaw.js"), plugin);
  const [first, second] = await cline([run("echo hello", "./vitest run")]);
  expect(first.tools).toContain("contextclaw_recall");
  const [hello, tests] = JSON.parse(second.results[0]);
  expect(hello.result).toBe("hello\n");
  expect(tests.result).toContain("360 passed");
  expect(tests.result.length).toBeLessThan(TEST_LOG.length * 0.9);
});
