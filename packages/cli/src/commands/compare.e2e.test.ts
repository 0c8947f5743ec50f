import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { openClaw, reply, tempHome, usage, user } from "@contextclaw/insight/testing/transcripts";
import { expect, test } from "vitest";

const CLI = join(import.meta.dirname, "../../../../dist/cli.js");
const NODE = process.env.CONTEXTCLAW_USER_NODE ?? process.execPath;
const SESSIONS = ".openclaw/agents/main/sessions";

const turn = (input: number, at?: number) => [user("Go", at), reply(usage(input), at, { model: "home-made" })];

function setUp() {
  const { home, write } = tempHome();
  write(".contextclaw/settings.json", JSON.stringify({ models: { "home-made": { input: 2, output: 2 } } }));
  const run = (line: string, { cwd = home, input = "" } = {}) =>
    spawnSync(NODE, [CLI, ...line.split(" ")], { cwd, input, env: { HOME: home }, encoding: "utf8" });
  return { home, write, run };
}

test("with no arguments, the latest snapshot is set against what came since, under its filters", () => {
  const { home, write, run } = setUp();
  expect(run("compare")).toMatchObject({ status: 1, stderr: expect.stringContaining("Run `contextclaw snapshot`") });
  const old = write(`${SESSIONS}/a.jsonl`, openClaw(turn(1_000_000), "a", home));
  write(".contextclaw/snapshots/2020-01-01T00-00-00.000Z.json", "An earlier one.");
  const [, file] = / to (.*)/.exec(run("snapshot --project .").stdout);
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(run("compare").stdout).toMatch(/No call has been made since.*compare \S+2020-01-01/s);

  renameSync(old, `${old}.reset.1`);
  write(`${SESSIONS}/b.jsonl`, openClaw(turn(500_000, Date.now()), "b", home));
  write(`${SESSIONS}/c.jsonl`, openClaw(turn(7, Date.now()), "c", "/elsewhere"));
  const { stdout } = run("compare", { cwd: join(home, SESSIONS) });
  expect(stdout).toContain(file);
  expect(stdout).toMatch(/Calls +1 +1\n.*Cost per turn +\$2\.00 +\$1\.00 +-\$1\.00 +-50%/s);
});

test("a snapshot that states no filters is still read, and one of stdin is refused", () => {
  const { home, write, run } = setUp();
  run("snapshot piped.json -", { input: openClaw(turn(5)) });
  expect(run("compare piped.json")).toMatchObject({ status: 2, stderr: expect.stringContaining("made from stdin") });
  const { selection: _selection, ...older } = JSON.parse(readFileSync(join(home, "piped.json"), "utf8"));
  write("older.json", JSON.stringify(older));
  write(`${SESSIONS}/a.jsonl`, openClaw([...turn(5), ...turn(3, Date.now())]));
  expect(JSON.parse(run("compare older.json --json").stdout)).toMatchObject({
    before: { input: 5 },
    after: { input: 8 },
    since: { input: 3, turns: 1 },
  });
  expect(readdirSync(join(home, ".contextclaw"))).toEqual(["settings.json"]);
});

test("a missing price is named with its setting, and giving one is no change in cost", () => {
  const { home, write, run } = setUp();
  const onPlan = (at?: number) => [
    user("Go", at),
    reply(usage(1_000_000), at, { model: "acme", provider: "openai-codex" }),
  ];
  const old = write(`${SESSIONS}/a.jsonl`, openClaw(onPlan(), "a"));
  const notes = /A subscription pays.*No price is known for acme.*"models": \{ "acme"/s;
  expect(run("snapshot").stdout).toMatch(notes);
  write(`${SESSIONS}/b.jsonl`, openClaw(onPlan(Date.now()), "b"));
  for (const command of ["status", "compare"]) expect(run(command).stdout).toMatch(notes);

  write(".contextclaw/settings.json", JSON.stringify({ models: { acme: { input: 3, output: 3 } } }));
  expect(run("status").stdout).toMatch(/Cost so far +\$3\.00/);
  expect(JSON.parse(run("compare --json").stdout)).toMatchObject({
    before: { cost: 3 },
    since: { cost: 3 },
    flags: [],
  });
  rmSync(old);
  expect(run("compare").stdout).toContain("The `models` setting has changed");
  expect(run(`snapshot ${home}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(/a folder.*comes first/) });
});
