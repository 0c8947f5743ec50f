import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pointersIn, RECORD_LABEL } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { originalsOf } from "./conversation.ts";

export interface AgentJob {
  storeDir: string;
  sessionId: string;
  turns: number;
  purgeEvery?: number;
  folds?: boolean;
}

export interface Turn {
  turn: number;
  /** The pointers in the request. */
  ids: string[];
  /** Of the whole request. */
  digest: string;
  warnings: string[];
  /** How many steps its fold stands for. */
  folded?: number;
}

/** Resolves once the process has loaded. It touches the store only after `go`. `launcher` is a command to run it under. */
export async function startAgent(job: AgentJob, launcher: string[] = []) {
  const [program = "", ...args] = [
    ...launcher,
    process.execPath,
    join(import.meta.dirname, "agent.ts"),
    JSON.stringify(job),
  ];
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout });
  const ended = once(child, "close").then(([code, signal]) => (signal ?? code) as string | number);
  const nextLine = () =>
    Promise.race([once(lines, "line"), ended.then((end) => Promise.reject(new Error(`The agent ended with ${end}.`)))]);
  await nextLine();
  const turns: Turn[] = [];
  lines.on("line", (line) => turns.push(JSON.parse(line)));
  return {
    job,
    turns,
    ended,
    nextLine,
    go: () => child.stdin.end(),
    kill: (signal: NodeJS.Signals) => child.kill(signal),
  };
}

export type Agent = Awaited<ReturnType<typeof startAgent>>;

/** Recalls every pointer that the agents ever sent, and every one inside a fold, and counts those that do not come back byte for byte. */
export async function verify(storeDir: string, agents: Agent[]): Promise<{ pointers: number; lost: number }> {
  const engine = await createEngine({ storeDir });
  const counts = { pointers: 0, lost: 0 };
  for (const { job, turns } of agents) {
    const originals = originalsOf(job.sessionId, turns.length);
    const ids = new Set(turns.flatMap(({ ids }) => ids));
    for (const id of ids) {
      const recalled = await engine.recall({ sessionId: job.sessionId, id }).catch(() => undefined);
      counts.pointers++;
      const isFold = recalled?.label.startsWith(RECORD_LABEL) && recalled.text.includes("## Step 1,");
      if (isFold) for (const inner of pointersIn(recalled?.text ?? "")) ids.add(inner);
      else if (!recalled || recalled.text !== originals.get(id)) counts.lost++;
    }
  }
  await engine.close();
  return counts;
}
