import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromCondaForge, onPath } from "../../../../scripts/lib/conda.mjs";

const findProgram = () =>
  [...onPath("valkey-server"), ...onPath("redis-server")][0] ??
  fromCondaForge({
    program: "valkey-server",
    spec: "valkey-server",
    otherwise: "The store's tests need valkey-server or redis-server on PATH. Install one",
  });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real server on loopback, set up as the docs advise unless `settings` say otherwise. */
export async function startValkey(settings = {}) {
  const [program, port, dir] = [findProgram(), await freePort(), mkdtempSync(join(tmpdir(), "contextclaw-valkey-"))];
  const all = { bind: "127.0.0.1", port, dir, save: "", appendonly: "yes", appendfsync: "always", ...settings };
  const args = Object.entries(all).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let child: ChildProcess;

  const start = () =>
    new Promise((resolve, reject) => {
      let log = "";
      child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
      child.stdout.on("data", (chunk) => {
        log += chunk;
        if (/Ready to accept connections/i.test(log)) resolve();
      });
      child.on("error", reject).on("exit", () => reject(new Error(`The server did not start:\n${log}`)));
    });

  async function kill() {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }

  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    start,
    kill,
    signal: (name) => child.kill(name),
    async stop() {
      await kill();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
