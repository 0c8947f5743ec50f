import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { inject, vi } from "vitest";
import { pack } from "../../../scripts/lib/pack.mjs";
import { ROOT } from "../../../scripts/lib/run.mjs";
import { freePort, npmEnv, runOpenClaw, startGateway } from "./gateway-process.ts";
import { offlineConfig, TOKEN } from "./offline-config.ts";
import { connectRpc } from "./rpc.ts";

export type Host = Awaited<ReturnType<typeof startHost>>;

/** For what the gateway does in the background. */
export const PATIENCE = { timeout: 120_000, interval: 250 };

const shared = globalThis as { openClawHost?: Promise<Host> };

/** The run's one OpenClaw, with the built plugin installed from its tarball. The first caller starts it. */
export function useHost(): Promise<Host> {
  shared.openClawHost ??= startHost(inject("openClawRoot"));
  return shared.openClawHost;
}

async function installPlugin(root: string): Promise<void> {
  const tarball = pack(join(ROOT, "plugin"), root);
  const args = ["plugins", "install", tarball, "--force", "--accept-capabilities"];
  const { code, stdout, stderr } = await runOpenClaw(root, args, npmEnv());
  if (code !== 0) throw new Error(`The plugin did not install:\n${stdout}${stderr}`);
}

/** The paths of a config's lists. The host removes an entry only from a list that the patch names. */
function listsIn(value: unknown, path: string[] = []): string[] {
  if (Array.isArray(value)) return [path.join(".")];
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([key, inner]) => listsIn(inner, [...path, key]));
}

async function startHost(root: string) {
  const stateDir = join(root, "state");
  const workspace = join(root, "workspace");
  for (const folder of [stateDir, workspace, join(root, "home"), join(root, "tmp")]) mkdirSync(folder);
  const model = await startScriptedModel({ bindThinking: true });
  const port = await freePort();
  const configFile = join(stateDir, "openclaw.json");
  writeFileSync(configFile, JSON.stringify(offlineConfig({ port, modelUrl: model.url, workspace })));
  writeFileSync(join(root, "outbound.log"), "");
  await installPlugin(root);
  let stop = await startGateway(root, port);
  let connection = await connectRpc(port);

  async function connected() {
    if (!connection.isOpen()) connection = await connectRpc(port);
    return connection;
  }
  const rpc = async (method: string, params?: object) => (await connected()).call(method, params);

  /** Merges `patch` into openclaw.json (null removes a key), and resolves once the gateway has applied it. */
  async function configure(patch: object): Promise<void> {
    const { hash } = await rpc("config.get");
    const replacePaths = listsIn(JSON.parse(readFileSync(configFile, "utf8")));
    await rpc("config.patch", { raw: JSON.stringify(patch), baseHash: hash, replacePaths }).catch(async (error) => {
      if (!error.message.includes("persisted but was not applied")) throw error;
      // The host cannot reload a plugin while the last turn's work in the background still uses it.
      await vi.waitFor(() => rpc("plugins.reload", { plugins: [{ pluginId: "contextclaw" }] }), PATIENCE);
    });
  }

  return {
    root,
    stateDir,
    configFile,
    workspace,
    storeDir: join(stateDir, "contextclaw/store"),
    url: `http://127.0.0.1:${port}`,
    token: TOKEN,
    model,
    rpc,
    connected,
    configure,
    /** The same for the plugin's own settings. */
    configurePlugin: (config: object) => configure({ plugins: { entries: { contextclaw: { config } } } }),
    /** Has the host flush memory from this size of transcript on. 0 is never. */
    flushAt: (bytes: number) =>
      configure({ agents: { defaults: { compaction: { memoryFlush: { forceFlushTranscriptBytes: bytes } } } } }),
    /** Resolves once no turn, job or housekeeping is under way. */
    rests: () => vi.waitUntil(async () => (await rpc("gateway.restart.preflight")).safe, PATIENCE),
    /** Runs `openclaw ARGS` beside the gateway. */
    cli: (...args: string[]) => runOpenClaw(root, args),
    log: () => readFileSync(join(root, "gateway.log"), "utf8"),
    /** The hosts other than loopback that the gateway tried to reach. */
    outbound: () => readFileSync(join(root, "outbound.log"), "utf8").split("\n").filter(Boolean),
    /** Slow: prefer `configure`. */
    async restart(whileDown?: () => unknown): Promise<void> {
      await stop();
      await whileDown?.();
      stop = await startGateway(root, port);
      connection = await connectRpc(port);
    },
  };
}
