/** How fast `status`, `statusline` and `gate` start, beside a bare Node. Hooks and status lines run all the time. */

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "@contextclaw/engine";
import demo from "../packages/cli/src/demo/fixtures/transcript.json" with { type: "json" };
import { claudeCodeLines } from "./analyze/claude-code-workloads.ts";
import { writeLines } from "./analyze/workloads.ts";
import { printTable } from "./lib/markdown.ts";

const CLI = join(import.meta.dirname, "../dist/cli.js");
const ROUNDS = 15;
const SESSIONS = 200;
const REPEATS = 10;
const TRANSCRIPT_BYTES = 50e6;

const USAGE = { input: 10, cacheRead: 20_000, cacheWrite: 500, output: 80 };

/** A machine in use: many sessions, of which the newest is long and has a journal in LevelDB. */
async function furnish(home: string): Promise<void> {
  const folder = join(home, ".openclaw/agents/main/sessions");
  mkdirSync(folder, { recursive: true });
  const recorded = demo.messages.map((message) =>
    message.role === "assistant" ? { ...message, model: "claude-sonnet-4-6", usage: USAGE } : message,
  );
  const long = Array.from({ length: REPEATS }, (_, round) =>
    recorded.map((message) => ({ ...message, timestamp: message.timestamp + round * 3_600_000 })),
  ).flat();
  const write = (id: string, messages: readonly object[]) => {
    const entries = [{ type: "session", id }, ...messages.map((message) => ({ type: "message", message }))];
    writeFileSync(join(folder, `${id}.jsonl`), entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
  };
  for (let index = 1; index < SESSIONS; index++) write(`old-${index}`, recorded);
  const engine = await createEngine({ storeDir: join(home, ".openclaw/contextclaw/store") });
  await engine.assemble({ sessionId: "current", messages: long });
  await engine.close();
  write("current", long);
  writeFileSync(join(home, "large.txt"), "a line of source code\n".repeat(5000));
  const transcript = (name: string, start: number) =>
    writeLines(join(home, `${name}.jsonl`), claudeCodeLines(0, start, 0), TRANSCRIPT_BYTES);
  transcript("warm", Date.now());
  transcript("cold", Date.now() - 86_400_000);
}

function casesIn(home: string) {
  const event = {
    hook_event_name: "PreToolUse",
    tool_name: "Read",
    tool_input: { file_path: join(home, "large.txt") },
  };
  // A cold cache needs the price list and the settings too.
  const statusLine = (cache: string, prints: string) => ({
    name: `\`statusline\`, ${cache}`,
    args: [CLI, "statusline"],
    input: JSON.stringify({ transcript_path: join(home, `${cache}.jsonl`), cost: { total_cost_usd: 1 } }),
    prints,
  });
  const cases: { name: string; args: string[]; input?: string; prints: string }[] = [
    { name: "`node -e 0`", args: ["-e", "0"], prints: "" },
    {
      name: "`gate`",
      args: [CLI, "gate", "--mode", "enforce"],
      input: JSON.stringify(event),
      prints: "deny",
    },
    {
      name: "`status`, short",
      args: [CLI, "status", join(home, ".openclaw/agents/main/sessions/old-1.jsonl")],
      prints: "claude-sonnet-4-6",
    },
    { name: "`status`, long", args: [CLI, "status"], prints: "claude-sonnet-4-6" },
    statusLine("warm", "min left"),
    statusLine("cold", "($"),
  ];
  return cases.map((one) => ({ ...one, best: Number.POSITIVE_INFINITY }));
}

function timeOn(node: string, home: string) {
  const cases = casesIn(home);
  for (let round = 0; round < ROUNDS; round++) {
    for (const one of cases) {
      const start = performance.now();
      const options = { input: one.input, env: { HOME: home }, encoding: "utf8" } as const;
      const { status, stdout, stderr } = spawnSync(node, one.args, options);
      one.best = Math.min(one.best, performance.now() - start);
      if (status !== 0 || !stdout.includes(one.prints)) throw new Error(`${one.name} failed:\n${stdout}${stderr}`);
    }
  }
  const [bare = 0, ...times] = cases.map(({ best }) => best);
  const version = spawnSync(node, ["--version"], { encoding: "utf8" }).stdout.trim();
  const cells = times.map((ms) => `${ms.toFixed(0)} (${(ms / bare).toFixed(2)})`);
  return [version, bare.toFixed(0), ...cells];
}

const home = mkdtempSync(join(tmpdir(), "contextclaw-startup-"));
try {
  await furnish(home);
  const nodes = new Set([process.execPath, process.env.CONTEXTCLAW_USER_NODE ?? process.execPath]);
  const [short, long] = [demo.messages.length, REPEATS * demo.messages.length];
  console.log(`Best of ${ROUNDS} interleaved runs, in ms, with the ratio to a bare Node.`);
  console.log(`Short: one file of ${short} messages. Long: the newest of ${SESSIONS} sessions, ${long} messages.`);
  console.log(
    `The status line is for a Claude Code transcript of ${TRANSCRIPT_BYTES / 1e6} MB, with a warm or a cold cache.\n`,
  );
  const [bare = "", ...commands] = casesIn(home).map(({ name }) => name);
  printTable(
    ["Node", bare, ...commands],
    [...nodes].map((node) => timeOn(node, home)),
  );
} finally {
  rmSync(home, { recursive: true });
}
