import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";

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
