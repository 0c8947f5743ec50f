/** Starts the enabled agents' proxy on demand. Any number of processes may try at once, since one alone gets the port. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { askProxy } from "../ask-proxy.ts";
import { enabledFolder, WAKE_PATH, type WakeAnswer } from "./places.ts";
import { readRecord, upstreamsIn } from "./record.ts";
import { viaStarter } from "./starter.ts";

/** The proxy outlives its starter and serves every project, so it inherits only what it needs to reach a provider. */
export const NETWORK_VARIABLES = [
  ...["NODE_EXTRA_CA_CERTS", "NODE_USE_SYSTEM_CA", "SSL_CERT_FILE", "SSL_CERT_DIR"],
  ...["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]),
];

const PATIENCE_MS = 30_000;
const HEARTBEAT_MS = 60_000;
const PAUSE_MS = 500;

export class NoProxy extends Error {
  readonly reason: string;
  readonly fix: string;

  constructor(reason: string, fix: string) {
    super(`${reason} ${fix}`);
    this.reason = reason;
    this.fix = fix;
  }
}

/** With `retire`, one that is out of date gives up the port before it answers. */
export async function whoHas(port: number, retire = false): Promise<"nobody" | "another" | "outdated" | "current"> {
  try {
    const { folder, isCurrent } = await askProxy<WakeAnswer>(`http://127.0.0.1:${port}`, WAKE_PATH, { retire });
    return folder !== enabledFolder() ? "another" : isCurrent ? "current" : "outdated";
  } catch (error) {
    // A proxy that retires resets the connections that it has not yet taken.
    return /^ECONN(REFUSED|RESET)$/.test((error as NodeJS.ErrnoException).code ?? "") ? "nobody" : "another";
  }
}

/** Resolves to what the new proxy said: why it did not start, if it did not. */
async function startDetached(): Promise<string> {
  const { command, args } = viaStarter("wake", "--serve");
  const env = Object.fromEntries(["HOME", "PATH", ...NETWORK_VARIABLES].map((name) => [name, process.env[name]]));
  const proxy = spawn(command, args, { cwd: "/", env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  await once(proxy, "spawn");
  const complaint = text(proxy.stderr).catch(() => "");
  const started = once(proxy.stdout, "data").then(() => "");
  const said = await Promise.race([started, complaint, sleep(PATIENCE_MS, "it took too long", { ref: false })]);
  for (const stream of [proxy.stdout, proxy.stderr]) stream.destroy();
  proxy.unref();
  return said.trim().replace(/^contextclaw: /, "");
}

/** Resolves to the port once the proxy answers there, or at once to undefined if no agent needs it. */
export async function wakeProxy(): Promise<number | undefined> {
  const record = readRecord();
  const [agent] = upstreamsIn(record)[0] ?? [];
  if (!agent) return undefined;
  const { port } = record;
  const holder = await whoHas(port);
  if (holder === "current") return port;
  const said = holder === "another" ? "" : await startDetached();
  // The old one goes on if the new one cannot start, and that is better than none.
  if (holder !== "another" && /current|outdated/.test(await whoHas(port))) return port;
  if (holder === "another" || said.includes(`port ${port}`))
    throw new NoProxy(
      `Another program has port ${port}.`,
      `To move to a free one, run \`contextclaw enable ${agent}\`.`,
    );
  const cause = said.split("\n").find((line) => /Error/.test(line)) ?? said;
  const fix = `Mend that, or run \`contextclaw disable ${agent}\`.`;
  throw new NoProxy(`The proxy does not start: ${cause.replace(/\.$/, "")}.`, fix);
}

/** For as long as this process lives, which it does not prolong. An open connection tells at once that the proxy died. */
export async function keepProxyAwake(port: number | undefined): Promise<never> {
  for (let held = port; ; held = await wakeProxy().catch(() => undefined)) {
    if (held === undefined) await sleep(HEARTBEAT_MS / 4, undefined, { ref: false });
    else {
      const socket = connect(held, "127.0.0.1").unref().resume();
      socket.setTimeout(HEARTBEAT_MS, () => socket.destroy());
      await Promise.all([once(socket, "close").catch(() => {}), sleep(PAUSE_MS, undefined, { ref: false })]);
    }
  }
}
