/** Runs the built command in a home of its own, where it finds none of this machine's transcripts or stores. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "../../..");

export function tempHome(): string {
  const home = mkdtempSync(join(tmpdir(), "contextclaw-released-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

export function writeIn(folder: string, path: string, content: string): string {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

const launch = (home: string, args: string[], env = {}) =>
  spawn(process.execPath, [join(ROOT, "dist/cli.js"), ...args], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, ...env },
  });

export async function run(home: string, args: string[], { input = "", env = {} } = {}) {
  const child = launch(home, args, env);
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, code };
}

export async function runJson(home: string, args: string[], options = {}) {
  const { stdout, stderr } = await run(home, [...args, "--json"], options);
  if (!stdout) throw new Error(`contextclaw ${args.join(" ")} printed nothing: ${stderr}`);
  return JSON.parse(stdout);
}

/** For a command that runs until it is stopped, which it is at the end of the test. */
export function start(home: string, args: string[]) {
  const child = launch(home, args);
  const [log, closed] = [text(child.stderr), once(child, "close")];
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function stop(): Promise<void> {
    child.kill();
    await closed;
  }
  onTestFinished(stop);
  async function nextLine(): Promise<string> {
    const { done, value } = await lines.next();
    if (done) throw new Error(`contextclaw ${args[0]} ended: ${await log}`);
    return value;
  }
  async function nextJson() {
    let json = await nextLine();
    // An indented value ends with the first brace at the start of a line.
    while (!/^\{.*\}$|\n\}$/.test(json)) json += `\n${await nextLine()}`;
    return JSON.parse(json);
  }
  return { nextLine, nextJson, stop, stdin: child.stdin };
}
