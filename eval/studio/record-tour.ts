import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createEngine } from "@contextclaw/engine";
import { ScriptedAgent } from "@contextclaw/studio/testing/scripted-agent";
import { ROOT } from "../../scripts/lib/run.mjs";

/** Each turn reads the largest files of one part of this repository. */
const TURNS = [
  {
    ask: "A scripted tour of this codebase, starting with the engine",
    folder: "packages/engine/src",
    word: "sweep",
    files: 8,
    pause: 0,
  },
  { ask: "Where do the originals go?", folder: "packages/store/src", word: "readJournal", files: 16, pause: 2 },
  { ask: "What happens to command output?", folder: "packages/core/src/compress", word: "pointer", files: 6, pause: 1 },
  {
    ask: "Back from lunch. How is the bill worked out?",
    folder: "packages/insight/src",
    word: "cacheWrite",
    files: 22,
    pause: 40,
  },
  {
    ask: "How does it fit into other frameworks?",
    folder: "packages/adapters/src",
    word: "assemble",
    files: 12,
    pause: 1,
  },
  { ask: "Last, the command line", folder: "packages/cli/src", word: "warning", files: 9, pause: 2 },
];

const shell = (command: string): string =>
  spawnSync("sh", ["-c", `(${command}) 2>&1`], { cwd: ROOT, encoding: "utf8" }).stdout.replaceAll(ROOT, "");

async function explore(
  agent: ScriptedAgent,
  { folder, word, files: wanted }: (typeof TURNS)[number],
): Promise<string[]> {
  const exec = (command: string) => agent.tool("exec", { command }, shell(command) || "(no output)");
  await exec(`git ls-files ${folder} | xargs wc -l`);
  const files = shell(`git ls-files ${folder} | grep '\\.ts$' | xargs ls -S`).trim().split("\n").slice(0, wanted);
  for (const [index, path] of files.entries()) {
    await agent.tool("read", { path }, readFileSync(join(ROOT, path), "utf8"));
    if (index % 8 === 2)
      await agent.tool(
        "grep",
        { pattern: word, path: folder },
        shell(`git grep -n ${word} -- ${folder} | head -${30 + index * 4}`),
      );
    if (index === 5) await exec(`git log -4 --stat --format=%s -- ${folder}`);
  }
  await exec(`git log -1 --patch --format=%s -- ${folder} ':!*/fixtures/*' | head -160`);
  await agent.say(`The main files of ${folder} are:\n${files.map((path) => `- ${path}`).join("\n")}`);
  return files;
}

/** A scripted tour of this repository, through the real engine. Its reads and commands really run. */
export async function recordTour(file: string, storeDir: string): Promise<void> {
  const engine = await createEngine({ storeDir, clock: (): number => agent.now() });
  const agent = new ScriptedAgent({ file, id: "tour", engine, project: "contextclaw", cadence: "turn" });
  const read: string[] = [];
  for (const [index, turn] of TURNS.entries()) {
    await agent.user(turn.ask, turn.pause);
    if (index === 4) await agent.recall(basename(read[0] ?? ""));
    read.push(...(await explore(agent, turn)));
  }
  await engine.close();
}
