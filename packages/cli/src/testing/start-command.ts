import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";

const CLI = join(import.meta.dirname, "../../../../dist/cli.js");

/** The built command, on the user's Node, without blocking the servers that the test runs. */
export function startCommand(home: string, ...args: string[]) {
  const node = process.env.CONTEXTCLAW_USER_NODE ?? process.execPath;
  const child = spawn(node, [CLI, ...args], { cwd: home, env: { HOME: home, PATH: process.env.PATH } });
  onTestFinished(() => void child.kill());
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) child[name].on("data", (chunk) => (output[name] += chunk));
  return { child, ended: once(child, "close").then(([code]) => ({ code, ...output })) };
}
