import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { appendFileSync, closeSync, openSync } from "node:fs";
import { cp, lstat, mkdir, mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type ProxyOptions, startProxy } from "@contextclaw/proxy";
import type { Task, Variant } from "./read-inputs.ts";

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

export interface Trial extends Pick<ProxyOptions, "onReply" | "onUnmetered"> {
  task: Task;
  variant: Variant;
  agent: string;
  upstream: URL;
  tasksDir: string;
  /** The experiment's own folder, which may lie inside the task's and is not copied. */
  outDir: string;
  /** Where this trial's logs and transcripts stay. */
  logDir: string;
  timeoutMs: number;
  signal: AbortSignal;
}

async function runAgent(trial: Trial, cwd: string) {
  const { task, variant, upstream, logDir, timeoutMs, signal, onReply, onUnmetered } = trial;
  const proxy = await startProxy({
    ...{ upstream, onReply, onUnmetered, recordsDir: logDir },
    settings: { ...variant.settings, store: "memory" },
    log: (line) => appendFileSync(join(logDir, "proxy.log"), `${line}\n`, { mode: 0o600 }),
  });
  const env = {
    ...process.env,
    PWD: cwd,
    CONTEXTCLAW_PROMPT: task.prompt,
    CONTEXTCLAW_VARIANT: variant.label,
    ANTHROPIC_BASE_URL: proxy.url,
    OPENAI_BASE_URL: proxy.url + (upstream.pathname.replace(/\/+$/, "") || "/v1"),
  };
  const logFile = join(logDir, "agent.log");
  try {
    return await runShell({ command: trial.agent, cwd, env, stdin: task.prompt, logFile, timeoutMs, signal });
  } finally {
    await proxy.close();
  }
}

/** Without sockets and pipes, such as that of Git's file monitor, which cannot be copied. */
async function copyFolder({ task, outDir }: Trial, target: string): Promise<void> {
  const [folder, left] = await Promise.all([realpath(task.folder), realpath(outDir)]);
  async function filter(source: string): Promise<boolean> {
    const stats = await lstat(source);
    return resolve(source) !== left && !stats.isSocket() && !stats.isFIFO();
  }
  await cp(folder, target, { recursive: true, verbatimSymlinks: true, filter });
}

/** The agent works in a fresh copy of the folder, through a proxy of its own. The check alone decides the outcome. */
export async function runTrial(
  trial: Trial,
): Promise<{ passed: boolean; timedOut: boolean; agentCode: number | null }> {
  const { task, logDir, timeoutMs, signal } = trial;
  const cwd = await mkdtemp(join(tmpdir(), "contextclaw-trial-"));
  try {
    await mkdir(logDir, { recursive: true, mode: 0o700 });
    await copyFolder(trial, cwd);
    const { timedOut, code: agentCode } = await runAgent(trial, cwd);
    const env = { ...process.env, PWD: cwd, CONTEXTCLAW_TASKS_DIR: trial.tasksDir };
    const logFile = join(logDir, "check.log");
    const { code } = await runShell({ command: task.check, cwd, env, stdin: "", logFile, timeoutMs, signal });
    return { passed: code === 0, timedOut, agentCode };
  } finally {
    // A read-only folder that stays behind must not cost a trial that has been paid for.
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
}
