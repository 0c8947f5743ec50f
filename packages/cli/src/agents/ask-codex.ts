import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { type Json, objectOf, parseObject, stringOf } from "@contextclaw/wire";
import manifest from "../../../../package.json" with { type: "json" };

const PATIENCE_MS = 60_000;

/**
 * One question to Codex's app server, started with these arguments. Only Codex knows what all its layers of
 * configuration come to, and by what hash it trusts a hook.
 */
export async function askCodex(args: string[], method: string, params: Json, env = process.env): Promise<Json> {
  const server = spawn("codex", [...args, "app-server"], { env });
  await once(server, "spawn");
  setTimeout(() => server.kill(), PATIENCE_MS).unref();
  const complaint = text(server.stderr);
  const clientInfo = { name: "contextclaw", version: manifest.version };
  const calls = [
    { id: 1, method: "initialize", params: { clientInfo } },
    { id: 2, method, params },
  ];
  server.stdin.on("error", () => {}).write(calls.map((call) => `${JSON.stringify(call)}\n`).join(""));
  try {
    for await (const line of createInterface(server.stdout)) {
      const { id, result, error } = parseObject(line) ?? {};
      if (error) throw new Error(`Codex cannot read its configuration: ${stringOf(objectOf(error).message)}`);
      if (id === 2) return objectOf(result);
    }
    throw new Error(`Codex did not say how it is configured: ${(await complaint).trim().split("\n").at(-1)}`);
  } finally {
    server.kill();
  }
}
