import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { type Script, type ScriptedModelOptions, startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { linkPrograms } from "./programs.ts";

export function write(file: string, content: string | object): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content, null, 2));
}

/** A home, a project, a scripted model, and a shell from which nothing but loopback is reached. */
export async function newUser(options: ScriptedModelOptions = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "contextclaw-agents-")));
  const project = join(home, "project");
  mkdirSync(project);
  linkPrograms(join(home, "bin"));
  const model = await startScriptedModel(options);
  // Whatever an agent still tries to fetch ends here.
  const deadEnd = createServer((socket) => socket.destroy());
  await once(deadEnd.listen(0, "127.0.0.1"), "listening");
  const proxy = `http://127.0.0.1:${deadEnd.address().port}`;
  const env: NodeJS.ProcessEnv = {
    PATH: [join(home, "bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter),
    HOME: home,
    SHELL: "/bin/bash",
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    NO_PROXY: "127.0.0.1",
  };
  const start = (program: string, args: string[]) => spawn(program, args, { cwd: project, env });

  /** Runs a command to its end. `requests` are the model calls that it made. */
  async function run(program: string, args: string[], script?: Script) {
    const from = model.requests.length;
    if (script) model.play(script);
    const child = start(program, args);
    child.stdin.end();
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { code, stdout, stderr, requests: model.requests.slice(from) };
  }

  async function remove() {
    deadEnd.close();
    await model.close();
    if (process.env.KEEP_E2E) console.log(`Kept ${home}`);
    else rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
  return { home, project, model, env, start, run, remove };
}

export type User = Awaited<ReturnType<typeof newUser>>;
