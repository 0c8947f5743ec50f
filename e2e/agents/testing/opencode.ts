import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { type User, write } from "./user.ts";

/** Points OpenCode's own Anthropic provider at the scripted model, with a model that binds its thinking. */
export function setUpOpenCode({ home, env, model }: User, context = 200_000): void {
  for (const name of ["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD"]) env[`OPENCODE_DISABLE_${name}`] = "1";
  const folder = join(home, ".config/opencode");
  const sonnet = {
    reasoning: true,
    attachment: true,
    modalities: { input: ["text", "image"], output: ["text"] },
    limit: { context, output: 8000 },
    cost: { input: 2, output: 10, cache_read: 0.1, cache_write: 2.5 },
  };
  write(join(folder, "opencode.json"), {
    $schema: "https://opencode.ai/config.json",
    model: "anthropic/claude-sonnet-5-5",
    provider: {
      anthropic: {
        options: { baseURL: `${model.url}/v1`, apiKey: "sk-ant-api-scripted" },
        models: { "claude-sonnet-5-5": sonnet },
      },
    },
    agent: { title: { disable: true } },
    // `opencode run` has no such tool, and a change of tools would spoil the thinking.
    permission: { question: "deny" },
    share: "disabled",
    snapshot: false,
    compaction: { preserve_recent_tokens: 200 },
  });
  // Before it loads any plugin, OpenCode fetches this package, unless the lockfile lists it.
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  write(join(folder, "package-lock.json"), { packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } } });
}

/** OpenCode's server under `run`. Its screen makes the same requests. */
export async function serveOpenCode(user: User, flags: string[] = []) {
  const child = user.start("contextclaw", [
    "run",
    ...flags,
    "opencode",
    "--",
    "serve",
    "--hostname",
    "127.0.0.1",
    "--port",
    "0",
  ]);
  const stderr = text(child.stderr);
  let url: string | undefined;
  for await (const line of createInterface({ input: child.stdout })) {
    url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (url) break;
  }
  if (!url) throw new Error(`OpenCode ended: ${await stderr}`);
  return {
    async send(method: string, path: string, body?: object) {
      const headers = { "content-type": "application/json" };
      const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return response.json();
    },
    async end() {
      if (child.kill()) await once(child, "exit");
      return stderr;
    },
  };
}
