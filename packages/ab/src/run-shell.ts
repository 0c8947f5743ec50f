import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";

export interface ShellRun {
  command: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  stdin: string;
  /** Gets stdout and stderr. */
  logFile: string;
  timeoutMs: number;
  signal: AbortSignal;
}

const WINDOWS = process.platform === "win32";

/** With all that it started: a leftover could go on spending, or disturb the next trial. */
function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

export async function runShell(run: ShellRun): Promise<{ code: number | null; timedOut: boolean }> {
  const { command, cwd, env, signal } = run;
  if (signal.aborted) return { code: null, timedOut: false };
  const log = openSync(run.logFile, "a", 0o600);
  const child = spawn(command, { cwd, env, shell: true, detached: !WINDOWS, stdio: ["pipe", log, log] });
  const kill = () => killTree(child);
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    kill();
  }, run.timeoutMs);
  signal.addEventListener("abort", kill);
  // A command need not read its input.
  child.stdin?.on("error", () => {}).end(run.stdin);
  try {
    const code = await new Promise<number | null>((resolve, reject) => child.on("exit", resolve).on("error", reject));
    return { code, timedOut };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", kill);
    if (!WINDOWS) kill();
    closeSync(log);
  }
}
