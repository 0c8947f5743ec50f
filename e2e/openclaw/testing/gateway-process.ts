import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cleanEnv, ROOT } from "../../../scripts/lib/run.mjs";
import { fetchUnpooled } from "./fetch-unpooled.ts";

const OPENCLAW = realpathSync(join(ROOT, "plugin/node_modules/openclaw/openclaw.mjs"));

/** Nothing of the developer's own environment, so no key of theirs, reaches the host. */
const hostEnv = (root: string) => ({
  PATH: process.env.PATH,
  HOME: join(root, "home"),
  TMPDIR: join(root, "tmp"),
  OPENCLAW_STATE_DIR: join(root, "state"),
  DO_NOT_TRACK: "1",
  NO_COLOR: "1",
  OPENCLAW_NO_AUTO_UPDATE: "1",
  OPENCLAW_DISABLE_BONJOUR: "1",
  OPENCLAW_EXEC_SHELL_SNAPSHOT: "0",
});

/** Installing fetches the plugin's dependencies, from the registry that this machine uses. */
export const npmEnv = () => ({
  npm_config_userconfig: join(homedir(), ".npmrc"),
  npm_config_cache: join(homedir(), ".npm"),
  ...Object.fromEntries(
    Object.entries(cleanEnv()).filter(([name]) => /^(npm_config_|(https?|no)_proxy$|node_extra_ca_certs$)/i.test(name)),
  ),
  npm_config_update_notifier: "false",
});

export function runOpenClaw(root: string, args: string[], env: object = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [OPENCLAW, ...args], { env: { ...hostEnv(root), ...env } }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Resolves, once the gateway is ready, to the function that stops it. `extra` is a module to load first, with its settings. */
export async function startGateway(
  root: string,
  port: number,
  extra?: { preloads: URL[]; env: Record<string, string> },
): Promise<() => Promise<void>> {
  const preloads = [new URL("loopback-only.mjs", import.meta.url), ...(extra?.preloads ?? [])];
  const logFile = join(root, "gateway.log");
  const pidFile = join(root, "gateway.pid");
  const log = openSync(logFile, "a");
  const child = spawn(process.execPath, [OPENCLAW, "gateway", "run"], {
    env: {
      ...hostEnv(root),
      ...extra?.env,
      NODE_OPTIONS: preloads.map((url) => `--import=${url}`).join(" "),
      OUTBOUND_LOG: join(root, "outbound.log"),
    },
    stdio: ["ignore", log, log],
    detached: true,
  });
  child.unref();
  writeFileSync(pidFile, String(child.pid));
  const exited = once(child, "exit").then(() => rmSync(pidFile));
  while (!(await fetchUnpooled(`http://127.0.0.1:${port}/readyz`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`No gateway:\n${readFileSync(logFile, "utf8")}`);
    await sleep(250);
  }
  return async () => {
    child.kill("SIGTERM");
    await exited;
  };
}
