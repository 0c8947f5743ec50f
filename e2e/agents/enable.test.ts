import { cpSync, existsSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pointerIn, sourceOf } from "@contextclaw/wire/testing/workbench";
import { expect, it, onTestFinished } from "vitest";
import { claudeTools, setUpClaude } from "./testing/claude.ts";
import { codexTools, setUpCodex } from "./testing/codex.ts";
import { geminiTools, setUpGemini } from "./testing/gemini.ts";
import { setUpOpenCode } from "./testing/opencode.ts";
import { setUpPi } from "./testing/pi.ts";
import { ROOT } from "./testing/programs.ts";
import { stubIn } from "./testing/survey.ts";
import { newUser, write } from "./testing/user.ts";

const GONE = /ContextClaw cannot be started\. Install it and run `contextclaw enable \w+`/;

/** A user who has enabled an agent from a copy of the package, which a test can take away. */
async function enabled(agent: string, setUp, configs: string[]) {
  const user = await newUser();
  const at = (name: string) => join(user.home, name);
  setUp(user);
  cpSync(join(ROOT, "dist"), at("package/dist"), { recursive: true });
  cpSync(join(ROOT, "package.json"), at("package/package.json"));
  symlinkSync(join(ROOT, "node_modules"), at("package/node_modules"));
  rmSync(at("bin/contextclaw"));
  symlinkSync(at("package/dist/cli.js"), at("bin/contextclaw"));
  const texts = () => configs.map((name) => existsSync(at(name)) && readFileSync(at(name), "utf8"));
  const before = texts();
  const disable = () => user.run("node", [join(ROOT, "dist/cli.js"), "disable", agent]);
  onTestFinished(() => disable().then(user.remove));
  const ran = await user.run("contextclaw", ["enable", agent, "--yes", "--port", "0", "--preset", "classic"]);
  expect([ran.code, ran.stderr]).toEqual([0, ""]);
  const log = () => readFileSync(at(".contextclaw/enabled/proxy.log"), "utf8");
  return {
    ...user,
    log,
    killProxy: () =>
      process.kill(
        Number(
          log()
            .match(/(?<=as process )\d+/g)
            .at(-1),
        ),
        "SIGKILL",
      ),
    uninstall: () => renameSync(at("package"), at("gone")),
    async expectWell() {
      const { stdout } = await user.run("contextclaw", ["doctor"]);
      expect(stdout).toMatch(new RegExp(`ok +${agent} +Enabled in .*All is well`, "s"));
    },
    async expectUndone() {
      expect((await disable()).code).toBe(0);
      expect(texts()).toEqual(before);
    },
  };
}

/** Reads until something is evicted. Then the proxy dies, and the model copies the stub into a file and recalls it. */
function work({ project, killProxy }, tools) {
  let [reads, stub] = [0, undefined];
  const then = [() => tools.write("copy.ts", stub), () => tools.recall({ id: pointerIn(stub) }), () => "Done."];
  return (request) => {
    if (!stub && stubIn(request) && killProxy) {
      stub = stubIn(request);
      killProxy();
      return "This reply is lost, and the agent asks again.";
    }
    stub ??= stubIn(request);
    if (stub || reads > 30) return then.shift()();
    write(join(project, `f${++reads}.ts`), sourceOf(`f${reads}.ts`));
    return tools.read(`f${reads}.ts`);
  };
}

function expectGuardedAndRecalled({ project }, { code, stderr, requests }): void {
  expect(code, stderr).toBe(0);
  expect(requests.at(-1).results.slice(-2)).toEqual([
    expect.stringContaining("Refused: this call"),
    expect.stringContaining("step 77 of"),
  ]);
  expect(existsSync(join(project, "copy.ts"))).toBe(false);
}

it("plain claude starts the proxy, outlives its death, and says what to do once the package is gone", async () => {
  const user = await enabled("claude", setUpClaude, [".claude/settings.json"]);
  const claude = (more = [], script = "Done.") => user.run("claude", ["-p", "Go.", ...more], script);
  await user.expectWell();
  user.killProxy();
  expectGuardedAndRecalled(user, await claude(["--permission-mode", "acceptEdits"], work(user, claudeTools(user))));

  user.killProxy();
  expect(await claude(["--strict-mcp-config"])).toMatchObject({ code: 0, stdout: "Done.\n" });

  user.killProxy();
  const logged = user.log();
  const run = await user.run("contextclaw", ["run", "claude", "--", "-p", "Go."]);
  expect([run.stderr, user.log()]).toEqual([expect.stringContaining("1 call cost"), logged]);

  user.uninstall();
  expect((await claude()).stdout).toMatch(GONE);
  await user.expectUndone();
  expect(readFileSync(join(user.home, ".claude.json"), "utf8")).not.toContain('"contextclaw"');
});

it("enabled claude stops a prompt that is meant for another base URL, and run follows the shell", async () => {
  const user = await enabled("claude", setUpClaude, [".claude/settings.json"]);
  user.env.ANTHROPIC_BASE_URL = `${user.model.url}/other`;
  const stopped = await user.run("claude", ["-p", "Go."], "Done.");
  expect([stopped.stdout, stopped.requests]).toEqual([expect.stringMatching(/\/other, but .*contextclaw run/), []]);
  const run = await user.run("contextclaw", ["run", "claude", "--", "-p", "Go."]);
  expect(run.requests.map(({ path }) => path)).toEqual([expect.stringMatching(/^\/other\/v1/)]);
});

it("plain codex does the same, with its hooks trusted beside the user's own", async () => {
  const ownHook = '[[hooks.PreToolUse]] # Mine.\nhooks = [{ type = "command", command = "true" }]';
  const setUp = (user) => setUpCodex(user, `${ownHook}\n[projects."${user.project}"]\ntrust_level = "trusted"`);
  const user = await enabled("codex", setUp, [".codex/config.toml"]);
  const exec = ["exec", "--skip-git-repo-check", "Go."];
  await user.expectWell();
  user.killProxy();
  expectGuardedAndRecalled(user, await user.run("codex", exec, work(user, codexTools)));

  const logged = user.log();
  const run = await user.run("contextclaw", ["run", "codex", "--", ...exec], "Done.");
  expect([run.stderr, user.log()]).toEqual([expect.stringContaining("1 call cost"), logged]);

  user.uninstall();
  expect((await user.run("codex", exec)).stderr).toMatch(GONE);
  await user.expectUndone();
});

it("plain gemini gets all three from its home's .env file and its settings", async () => {
  function setUp(user) {
    setUpGemini(user);
    write(join(user.home, ".env"), `GOOGLE_GEMINI_BASE_URL="${user.env.GOOGLE_GEMINI_BASE_URL}" # Mine.\n`);
    delete user.env.GOOGLE_GEMINI_BASE_URL;
  }
  const user = await enabled("gemini", setUp, [".env", ".gemini/settings.json", ".gemini/policies"]);
  await user.expectWell();
  user.killProxy();
  const script = work({ project: user.project }, geminiTools);
  expectGuardedAndRecalled(user, await user.run("gemini", ["--approval-mode=auto_edit", "-p", "Go."], script));
  await user.expectUndone();
});

it.each([
  ["pi", setUpPi, ".pi/agent/settings.json", "-p"],
  ["opencode", setUpOpenCode, ".config/opencode/opencode.json", "run"],
])("plain %s loads the extension", async (agent, setUp, config, flag) => {
  const user = await enabled(agent, setUp, [config]);
  await user.expectWell();
  const { code, requests } = await user.run(agent, [flag, "Go."], "Done.");
  expect([code, requests.at(-1).tools]).toEqual([0, expect.arrayContaining(["contextclaw_recall"])]);
  user.uninstall();
  expect((await user.run("node", [join(ROOT, "dist/cli.js"), "doctor"])).stdout).toMatch(/error .*\.js is gone/);
  await user.expectUndone();
});
