import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { HEALTH_PATH, type Health } from "@contextclaw/proxy";

const PATIENCE_MS = 20_000;

/** One of the paths that a proxy answers itself. Not `fetch`, which is slow to load for a hook that runs on every call. */
export async function askProxy<T>(baseUrl: string, path: string, body: object = {}): Promise<T> {
  const options = { method: "POST", agent: false, signal: AbortSignal.timeout(PATIENCE_MS) };
  const sent = request(baseUrl.replace(/\/+$/, "") + path, options).end(JSON.stringify(body));
  const [reply] = (await once(sent, "response")) as [IncomingMessage];
  if (reply.statusCode === 200) return (await json(reply)) as T;
  reply.destroy();
  throw new Error(`it answered with status ${reply.statusCode}`);
}

export const isOnLoopback = (url: string): boolean =>
  /^http:\/\/(127\.0\.0\.1|localhost|\[::1\])(:\d+)?(\/|$)/i.test(url);

/** Undefined unless a ContextClaw proxy answers at this base URL, with or without its `/v1`. */
export async function healthOf(baseUrl: string): Promise<Health | undefined> {
  if (!isOnLoopback(baseUrl)) return undefined;
  const health = await askProxy<Health>(baseUrl.replace(/\/v1\/?$/, ""), HEALTH_PATH).catch(() => undefined);
  if (typeof health?.upstream !== "string") return undefined;
  return /\/v1\/?$/.test(baseUrl) ? { ...health, upstream: health.upstream.replace(/(\/v1)?\/?$/, "/v1") } : health;
}
