/** How fast `status` and `gate` start, beside a bare Node. A hook runs before every read, and a status line often. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "@contextclaw/core";
import demo from "../packages/cli/src/demo/fixtures/transcript.json" with { type: "json" };
import { printTable } from "./lib/markdown.ts";

const CLI = join(import.meta.dirname, "../dist/cli.js");
const ROUNDS = 15;
const SESSIONS = 200;
const REPEATS = 10;
const ALLOWED = { times: 3, plusMs: 150 };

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
}

function casesIn(home: string) {
  const event = {
    hook_event_name: "PreToolUse",
    tool_name: "Read",
    tool_input: { file_path: join(home, "large.txt") },
  };
  return [
    { name: "node -e 0", args: ["-e", "0"], prints: "" },
    {
      name: "contextclaw gate",
      args: [CLI, "gate", "--mode", "enforce"],
      input: JSON.stringify(event),
      prints: "deny",
    },
    { name: "contextclaw status", args: [CLI, "status"], prints: "claude-sonnet-4-6" },
  ].map((one) => ({ ...one, best: Number.POSITIVE_INFINITY }));
}

const home = mkdtempSync(join(tmpdir(), "contextclaw-startup-"));
try {
  await furnish(home);
  const cases = casesIn(home);
  for (let round = 0; round < ROUNDS; round++) {
    for (const one of cases) {
      const start = performance.now();
      const { status, stdout, stderr } = spawnSync(process.execPath, one.args, {
        input: one.input,
        env: { HOME: home },
        encoding: "utf8",
      });
      one.best = Math.min(one.best, performance.now() - start);
      if (status !== 0 || !stdout.includes(one.prints)) throw new Error(`${one.name} failed:\n${stdout}${stderr}`);
    }
  }
  const limit = (cases[0]?.best ?? 0) * ALLOWED.times + ALLOWED.plusMs;
  console.log(
    `Best of ${ROUNDS} interleaved runs on Node ${process.versions.node}, with ${SESSIONS} sessions, the newest of ${REPEATS * demo.messages.length} messages.`,
  );
  console.log(`The limit is ${ALLOWED.times} times a bare Node plus ${ALLOWED.plusMs} ms: ${limit.toFixed(0)} ms.\n`);
  printTable(
    ["Command", "ms", "ratio to the limit"],
    cases.map(({ name, best }) => [`\`${name}\``, best.toFixed(0), (best / limit).toFixed(2)]),
  );
} finally {
  rmSync(home, { recursive: true });
}
