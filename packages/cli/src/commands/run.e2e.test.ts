/** What `run` does around an agent, with a script in the agent's place. The real agents are in e2e/agents. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { temporaryFolder } from "@contextclaw/proxy/testing/rig";
import { expect, it } from "vitest";

const CLI = join(import.meta.dirname, "../../../../dist/cli.js");

function start(script: string | undefined, args: string[] = [], { files = {}, env = {} } = {}) {
  const home = temporaryFolder();
  const program = script === undefined ? {} : { "bin/claude": `#!${process.execPath}\n${script}` };
  for (const [name, content] of Object.entries({ ...program, "tmp/keep": "", "project/keep": "", ...files })) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), content, { mode: 0o700 });
  }
  const child = spawn(process.env.CONTEXTCLAW_USER_NODE ?? process.execPath, [CLI, "run", "claude", ...args], {
    cwd: join(home, "project"),
    env: { HOME: home, PATH: join(home, "bin"), TMPDIR: join(home, "tmp"), ...env },
  });
  const ended = Promise.all([text(child.stderr), once(child, "close")]);
  return { home, child, ended: ended.then(([stderr, [code, signal]]) => ({ stderr, code, signal })) };
}

const PRINT_SETTINGS = `console.log(require("fs").readFileSync(process.argv[2].replace("--settings=", ""), "utf8"))`;

it("passes arguments, input, output and the exit code through, and leaves nothing behind", async () => {
  const echo = `console.log(process.argv.slice(4).join("|")); process.stdin.pipe(process.stdout); process.exitCode = 7`;
  const { home, child, ended } = start(echo, ["--", "-p", "two words", "--help", "--", "--settings"]);
  child.stdin.end("typed");
  expect(await text(child.stdout)).toBe("-p|two words|--help|--|--settings\ntyped");
  expect(await ended).toMatchObject({ code: 7, stderr: "contextclaw: no model calls.\n" });
  expect(readdirSync(join(home, "tmp")).join()).not.toContain("contextclaw");
});

it.each(["SIGINT", "SIGTERM", "SIGHUP"])("passes %s on, and ends as the agent does", async (signal) => {
  const ends = await Promise.all(
    ["", `process.on("${signal}", () => process.exit(3));`].map(async (handler) => {
      const { child, ended } = start(`${handler} console.log("up"); setInterval(() => {}, 1000)`);
      await once(child.stdout, "data");
      child.kill(signal);
      return ended;
    }),
  );
  const stderr = "contextclaw: no model calls.\n";
  expect(ends).toEqual([
    { code: null, signal, stderr },
    { code: 3, signal: null, stderr },
  ]);
});

it.each([
  [{}, "true"],
  [{ ENABLE_TOOL_SEARCH: "auto" }, undefined],
  [{ ANTHROPIC_BASE_URL: "https://gateway.invalid" }, undefined],
])("keeps tool search on only where the user had it without asking (%o)", async (env, expected) => {
  const { child } = start(PRINT_SETTINGS, [], { env });
  expect(JSON.parse(await text(child.stdout)).env.ENABLE_TOOL_SEARCH).toBe(expected);
});

it.each([
  ["is not on the PATH.*npm install -g", undefined, [], {}],
  ["--bg would outlive", "", ["--", "--bg"], {}],
  ["CLAUDE_CODE_USE_BEDROCK is set", "", [], { env: { CLAUDE_CODE_USE_BEDROCK: "1" } }],
  ["--settings is neither", "", ["--", "--settings", "missing.json"], {}],
  [
    "does not trust",
    "",
    [],
    { files: { "project/.claude/settings.json": '{"env":{"ANTHROPIC_BASE_URL":"https://a.invalid"}}' } },
  ],
])("starts nothing, and says why: %s", async (reason, script, args, options) => {
  const { code, stderr } = await start(script, args, options).ended;
  expect(code).toBeGreaterThan(0);
  expect(stderr).toMatch(new RegExp(`^contextclaw: .*${reason}.*\\n$`));
});
