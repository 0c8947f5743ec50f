import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "@contextclaw/core";
import { ScriptedAgent } from "@contextclaw/studio/testing/scripted-agent";
import { ROOT } from "../../scripts/lib/run.mjs";

/** Each turn reads the largest files of one part of this repository. */
const TURNS = [
  {
    ask: "Walk me through this codebase, starting with the engine",
    folder: "packages/core/src/engine",
    word: "sweep",
    pause: 0,
  },
  { ask: "How does it know what an item is?", folder: "packages/core/src/classify", word: "describeCall", pause: 1 },
  { ask: "And where do the originals go?", folder: "packages/core/src/store", word: "readJournal", pause: 2 },
  { ask: "What happens to command output?", folder: "packages/core/src/compress", word: "pointer", pause: 1 },
  {
    ask: "Back from lunch. Now the transcript readers",
    folder: "packages/insight/src/read",
    word: "Session",
    pause: 40,
  },
  { ask: "How is the bill worked out?", folder: "packages/insight/src/ledger", word: "cacheWrite", pause: 2 },
  { ask: "What does the replay simulate?", folder: "packages/insight/src/replay", word: "tariff", pause: 1 },
  { ask: "How does it get into OpenClaw?", folder: "plugin/src", word: "sessionKey", pause: 3 },
  { ask: "And into the other frameworks?", folder: "packages/adapters/src", word: "assemble", pause: 1 },
  { ask: "Last, the command line", folder: "packages/cli/src", word: "warning", pause: 2 },
];
const FILES_PER_TURN = 9;

const shell = (command: string): string =>
  spawnSync("sh", ["-c", `(${command}) 2>&1`], { cwd: ROOT, encoding: "utf8" }).stdout.replaceAll(ROOT, "");

async function explore(agent: ScriptedAgent, { folder, word }: (typeof TURNS)[number]): Promise<string[]> {
  const exec = (command: string) => agent.tool("exec", { command }, shell(command) || "(no output)");
  await exec(`git ls-files ${folder} | xargs wc -l`);
  const files = shell(`git ls-files ${folder} | grep '\\.ts$' | xargs ls -S`)
    .trim()
    .split("\n")
    .slice(0, FILES_PER_TURN);
  for (const [index, path] of files.entries()) {
    await agent.tool("read", { path }, readFileSync(join(ROOT, path), "utf8"));
    if (index === 2) await exec(`git grep -n ${word} -- packages plugin | head -90`);
    if (index === 5) await exec(`git log -4 --stat --format=%s -- ${folder}`);
  }
  await exec(`node_modules/.bin/vitest list --project unit --no-color ${folder} | head -80`);
  await agent.say(`The main files of ${folder} are:\n${files.map((path) => `- ${path}`).join("\n")}`);
  return files;
}

/** A scripted tour of this repository, through the real engine. Its reads and commands really run. */
export async function recordTour(file: string, storeDir: string): Promise<void> {
  const engine = await createEngine({ storeDir, clock: (): number => agent.now() });
  const agent = new ScriptedAgent({ file, id: "tour", engine, project: "scripted-tour", cadence: "turn" });
  const read: string[] = [];
  for (const [index, turn] of TURNS.entries()) {
    await agent.user(turn.ask, turn.pause);
    if (index === 7) await agent.recall(read[0] ?? "");
    read.push(...(await explore(agent, turn)));
  }
  await engine.close();
}
