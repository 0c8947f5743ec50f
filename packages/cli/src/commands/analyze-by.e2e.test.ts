import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { openClaw, reply, START, tempHome, usage } from "@contextclaw/insight/testing/transcripts";
import { expect, test } from "vitest";

const CLI = join(import.meta.dirname, "../../../../dist/cli.js");
const NODE = process.env.CONTEXTCLAW_USER_NODE ?? process.execPath;
const DAY = 86_400_000;

function setUp() {
  const { home, write } = tempHome();
  const homeMade = (at: number) => reply(usage(1_000_000), at, { model: "home-made" });
  const messages = [reply(usage(1_000_000)), homeMade(START + 1), homeMade(START + 3 * DAY)];
  write(".openclaw/agents/main/sessions/s1.jsonl", openClaw(messages, "s1", `/${"deep/".repeat(30)}shop\x1b[2J`));
  // Noon in UTC is the next day there.
  const env = { HOME: home, TZ: "Pacific/Kiritimati" };
  const run = (line: string) => spawnSync(NODE, [CLI, "analyze", ...line.split(" ")], { env, encoding: "utf8" });
  return { write, run };
}

test("days are local, and a call without a price is not shown as free until the user gives it one", () => {
  const { write, run } = setUp();
  expect(run("--by day").stdout).toMatch(
    /2026-05-02 +2 +2\.0M.*\$3\.00\+\? +sonnet-4-6, home-made\n +2026-05-05 +1 .*no price.*\n +Total +3 .*\n.*2 calls with no/,
  );
  write(".contextclaw/settings.json", JSON.stringify({ models: { "home-made": { input: 2, output: 2 } } }));
  expect(JSON.parse(run("--by week --json").stdout)).toMatchObject({
    cost: { total: 7 },
    rows: [{ key: "2026-04-27" }, { key: "2026-05-04" }],
  });
});

test("a long folder keeps its end, within the width and without control codes", () => {
  const { stdout } = setUp().run("--by project");
  expect(stdout).toContain("deep/shop\ufffd[2J");
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(100);
});

test("an option of the full report is refused", () => {
  const { status, stderr } = setUp().run("--by day --top 3");
  expect([status, stderr]).toEqual([2, expect.stringContaining("cannot be used with option '--top")]);
});

test("enough for two cores is read by the built thread too, without a warning", () => {
  const { write, run } = setUp();
  const snapshots = `{"type":"file-history-snapshot","text":"${"x".repeat(2 ** 20)}"}\n`.repeat(32);
  for (const id of [1, 2, 3, 4])
    write(`.claude/projects/p/${id}.jsonl`, openClaw([reply(usage(id))], `large-${id}`) + snapshots);
  const { stdout, stderr } = run("--by month --json");
  expect([JSON.parse(stdout).totals.input, stderr]).toEqual([3_000_010, ""]);
});
