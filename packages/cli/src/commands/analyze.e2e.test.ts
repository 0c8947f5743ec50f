/** The commands that read transcripts, as a user runs them. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { agentDatabase } from "@contextclaw/insight/testing/database";
import {
  entry,
  fileText,
  header,
  jsonl,
  MINUTE,
  openClaw,
  reply,
  START,
  step,
  tempHome,
  usage,
  user,
} from "@contextclaw/insight/testing/transcripts";
import { expect, onTestFinished, test, vi } from "vitest";

const CLI = join(import.meta.dirname, "../../../../dist/cli.js");
const NODE = process.env.CONTEXTCLAW_USER_NODE ?? process.execPath;
const CONTROL = /[^\P{Cc}\n]|\p{Bidi_Control}/u;

function setUp() {
  const { home, write } = tempHome();
  const options = { cwd: home, env: { HOME: home, CI: "1", TZ: "UTC" } };
  const run = (line: string, input?: Buffer) =>
    spawnSync(NODE, [CLI, ...line.split(" ")], { ...options, input, encoding: "utf8" });
  return {
    home,
    write,
    options,
    run,
    json: (line: string, input?: Buffer) => JSON.parse(run(`${line} --json`, input).stdout),
  };
}

const messages = [
  user("A private matter"),
  ...step("read", { path: "big.ts" }, fileText(400), usage(10, 0, 20_000, 50)),
  reply(usage(5, 0, 26_000, 70), START + 10 * MINUTE),
];
const totals = { calls: 2, input: 15, cacheRead: 0, cacheWrite: 46_000, output: 120 };

test("with no arguments it finds the sessions, ends with advice, and writes nothing", () => {
  const { home, write, run } = setUp();
  write(".openclaw/agents/main/sessions/s1.jsonl", `${openClaw(messages)}{"type":"mess`);
  const before = readdirSync(home, { recursive: true });
  const { stdout, stderr, status } = run("analyze --ceiling");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^1 session · 2 calls · 2026-05-01 · \$0\.17/);
  expect(stdout).toMatch(
    /read big\.ts.*the cache expired \(idle 10 min\).*1 of 1 file read.*Advice[^█]*cacheRetention to "long"/s,
  );
  expect(stderr).toMatch(/^contextclaw: warning: .*line 6 is not valid JSON.*\n$/);
  expect(readdirSync(home, { recursive: true })).toEqual(before);
});

test("the totals are the recorded usage, from gzip on stdin and with --exact too", () => {
  expect(setUp().json("analyze - --exact", gzipSync(openClaw(messages))).totals).toEqual(totals);
});

test("filters select by agent, project and time", () => {
  const { write, json } = setUp();
  const other = (output: number) => [reply(usage(1, 0, 0, output), START + 20 * MINUTE)];
  write(".openclaw/agents/main/sessions/a.jsonl", openClaw(messages, "a"));
  write(".openclaw/agents/main/sessions/b.jsonl", openClaw(other(1), "b", "/work/blog"));
  write(".openclaw/agents/ops/sessions/c.jsonl", openClaw(other(2), "c"));
  expect(json("analyze --agent main --project shop --since 2026-05-01T12:05").totals).toMatchObject({
    calls: 1,
    output: 70,
  });
});

test.each([
  ["analyze", 1, "No session was found"],
  ["analyze notes.txt", 2, "notes.txt is not a transcript"],
  ["analyze --since 2026-02-30", 2, "It must be an age"],
  ["status notes.sqlite", 2, /not a database|needs Node 22/],
  ["watch notes.txt", 2, "notes.txt is not a transcript"],
  ["compare notes.txt notes.txt", 2, "notes.txt: cannot be read as JSON"],
  ["snapshot t.jsonl t.jsonl", 2, "left alone"],
  ["analyze t.jsonl --html t.jsonl", 2, "left alone"],
])("%s exits with %i and names the cause", (line, code, cause) => {
  const { write, run } = setUp();
  for (const name of ["notes.txt", "notes.sqlite"]) write(name, "Buy milk.");
  const transcript = write("t.jsonl", openClaw(messages));
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([code, ""]);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readFileSync(transcript, "utf8")).toBe(openClaw(messages));
});

test("a mistyped store folder is pointed out, and not created", () => {
  const { home, write, run } = setUp();
  write("t.jsonl", openClaw(messages));
  const { status, stderr } = run("status t.jsonl --store-dir stoer");
  expect([status, stderr]).toEqual([0, expect.stringContaining("no store at stoer")]);
  expect(readdirSync(home)).toEqual(["t.jsonl"]);
});

test.each(["analyze", "analyze --json", "status"])("%s passes on no control code, and adds none to a pipe", (line) => {
  const { write, run } = setUp();
  const bad = "evil\x1b[2J\x9b\x07\r\u202e";
  write(
    "t.jsonl",
    openClaw([...step(bad, { path: bad }, "text", usage(9)), reply(usage(99), START, { model: bad })], bad, bad),
  );
  const { stdout } = run(`${line} t.jsonl`);
  expect(stdout).toContain("evil");
  expect(stdout).not.toMatch(CONTROL);
});

test("the HTML report holds message text only when asked", () => {
  const { home, write, run } = setUp();
  write("t.jsonl", openClaw(messages));
  const holdsText = (flags: string) => [
    run(`analyze t.jsonl ${flags}`).status,
    readFileSync(join(home, "r.html"), "utf8").includes("private matter"),
  ];
  expect([holdsText("--html r.html"), holdsText("--html r.html --html-text")]).toEqual([
    [0, false],
    [0, true],
  ]);
});

test("a database is read without a word on stderr", () => {
  const { home, options } = setUp();
  agentDatabase(join(home, ".openclaw")).append("s1", [header(), ...messages.map((message) => entry(message))]);
  const { stdout, stderr } = spawnSync(process.execPath, [CLI, "status"], { ...options, encoding: "utf8" });
  expect(stderr).toBe("");
  expect(stdout).toMatch(/agent:main:s1.*tool-file-read +█.*\$0\.17 over 2 calls.*never assembled/s);
});

test("snapshots hold no text, and compare flags fewer tokens with more calls", () => {
  const { home, write, run } = setUp();
  write("a.jsonl", openClaw(messages));
  write("b.jsonl", openClaw([1, 2, 3].map((at) => reply(usage(100), START + at))));
  run("snapshot a.json a.jsonl");
  run("snapshot b.json b.jsonl");
  expect(readFileSync(join(home, "a.json"), "utf8")).not.toMatch(/private|big\.ts/);
  expect(run("compare a.json b.json").stdout).toMatch(/Calls +2 +3 +\+1.*Fewer tokens but more calls/s);
});

test("watch prints plain lines into a pipe, and stops cleanly", async () => {
  const { write, options } = setUp();
  const path = write("t.jsonl", openClaw(messages));
  const child = spawn(NODE, [CLI, "watch", path, "--warn", "40k"], options);
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.on("data", (data) => {
    output += data;
  });
  const until = (text: string) => vi.waitFor(() => expect(output).toContain(text), { timeout: 60_000 });
  await until("2 calls");
  appendFileSync(path, jsonl([entry(reply(usage(0, 26_000, 20_000, 1), START + 11 * MINUTE))]));
  await until("ALERT bloat");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(output.trimEnd().split("\n")).toHaveLength(3);
  expect(output).not.toMatch(CONTROL);
});

test("analyze and replay, with no arguments, give the same advice", () => {
  const { write, json } = setUp();
  write(".openclaw/agents/main/sessions/s1.jsonl", openClaw(messages));
  const [analyzed, replayed] = [json("analyze"), json("replay")];
  expect(analyzed.advice).toMatchObject([{ kind: "longer-cache" }]);
  expect(replayed.advice).toEqual(analyzed.advice);
  expect(replayed.replayed).toMatchObject(analyzed.replayed);
  expect(replayed.fidelity.recorded.cost).toBeCloseTo(analyzed.cost.total, 9);
});

test.each(["analyze", "analyze --by day", "replay"])(
  "%s names a plan, and a missing price with its setting",
  (line) => {
    const { write, run } = setUp();
    const own = reply(usage(1_000_000), START, { model: "home-made", provider: "github-copilot" });
    write(".pi/agent/sessions/s1.jsonl", openClaw([user("Go."), own]));
    const { stdout } = run(line);
    expect(stdout).toMatch(/subscription pays for pi: those dollars are a list-price equivalent/);
    expect(stdout).toMatch(/No price is known for home-made \(1 call\).*\.contextclaw\/settings\.json/s);
    expect(stdout).not.toContain("$");
    write(".contextclaw/settings.json", /\{ "models".*/.exec(stdout)[0]);
    expect(run(line).stdout).toContain("$1.00");
  },
);
