/**
 * A provider that is routed through `inTurnProxy` must stay reachable when the plugin is disabled or removed. OpenClaw
 * starts a provider's `localService` whenever its port does not answer, so that is given a relay which needs no files.
 */
import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { IN_TURN_HEALTH_PATH as HEALTH_PATH } from "@contextclaw/proxy";

/** It lets go of the port soon, so that the plugin can have it back. */
const IDLE_STOP_MS = 60_000;

const RELAY = `
const [port, to] = process.argv.slice(1), upstream = new URL(to), base = upstream.pathname.replace(/[/]+$/, "");
require("http").createServer((asked, answer) => {
  if (asked.url === "${HEALTH_PATH}") return answer.end();
  if (asked.headers.origin) return answer.writeHead(403).end();
  const options = { method: asked.method, path: (asked.url.startsWith(base + "/") ? "" : base) + asked.url, headers: { ...asked.headers, host: upstream.host } };
  const sent = require(upstream.protocol.slice(0, -1)).request(upstream, options, (got) => require("stream").pipeline(got, answer.writeHead(got.statusCode, got.headers), () => {}));
  asked.pipe(sent.on("error", () => answer.destroy()));
  answer.on("close", () => sent.destroy());
}).listen(port, "127.0.0.1");`;

type Service = { command: string; args?: readonly string[]; healthUrl?: string };

interface Route {
  port: number;
  upstream: string;
}

export const standInFor = ({ port, upstream }: Route) => ({
  command: process.execPath,
  args: ["-e", RELAY.replace(/\n */g, " ").trim(), String(port), upstream],
  healthUrl: `http://127.0.0.1:${port}${HEALTH_PATH}`,
  idleStopMs: IDLE_STOP_MS,
});

/** Ours goes out of date when Node moves, or the port or the upstream changes. A service of the user's own is left alone. */
export function lacksStandIn(service: Service | undefined, route: Route): boolean {
  if (!service?.healthUrl?.endsWith(HEALTH_PATH)) return !service;
  return !existsSync(service.command) || !isDeepStrictEqual(service.args, standInFor(route).args);
}

export const loopbackPortOf = (baseUrl = ""): number =>
  Number(/^http:\/\/(?:127\.0\.0\.1|localhost):(\d+)/.exec(baseUrl)?.[1]);
