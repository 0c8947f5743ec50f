import * as http from "node:http";
import * as https from "node:https";
import type { Socket } from "node:net";
import { ContextClawError } from "@contextclaw/core";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { networkProxyFor } from "./network-proxy.ts";

/** The one server that the proxy talks to. Nothing in a request can change its host. */
export interface Upstream {
  /** For messages. */
  name: string;
  request(method: string, target: string, rawHeaders: string[]): http.ClientRequest;
  close(): void;
}

/** Errors never quote the value, which may hold a key. */
export function parseUpstream(value: string): URL {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new ContextClawError("INVALID_SETTING", "The upstream must be a URL that starts with https:// or http://.");
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new ContextClawError(
      "INVALID_SETTING",
      "The upstream URL must have no user, password, query or fragment. Give keys to the client: the proxy passes them on.",
    );
  }
  return url;
}

/** A client's base URL may or may not repeat the upstream's path, such as `/v1`. */
function pathFor(url: URL, target: string): string {
  const base = url.pathname.replace(/\/+$/, "");
  return target.startsWith(`${base}/`) ? target : base + target;
}

type WriteDone = (error?: NodeJS.ErrnoException | null) => void;

/**
 * A server may refuse a request by its head, and hang up without reading the body. Node would drop the connection at
 * the failed write, with that reply still unread. If there is none, the reading side reports the hang-up.
 */
function readOnAfterHangUp(socket: Socket): void {
  if (Object.hasOwn(socket, "_write")) return;
  const { _write: write, _writev: writeAll } = socket;
  const lenient =
    (done: WriteDone): WriteDone =>
    (error) =>
      done(error?.code === "EPIPE" || error?.code === "ECONNRESET" ? null : error);
  // Node takes its own listener off once the reply has ended, and the hang-up may be read only after that.
  socket.on("error", () => {});
  socket._write = (chunk, encoding, done) => write.call(socket, chunk, encoding, lenient(done));
  socket._writev = (chunks, done) => writeAll?.call(socket, chunks, lenient(done));
}

// The timeout only retires idle connections, before the server does so under a request.
const POOL = { keepAlive: true, timeout: 4000 };

export function connectUpstream(url: URL): Upstream {
  const [transport, Proxied] = url.protocol === "https:" ? [https, HttpsProxyAgent] : [http, HttpProxyAgent];
  const via = networkProxyFor(url);
  const agent = via ? new Proxied(via, POOL) : new transport.Agent(POOL);
  return {
    name: via ? `${url.origin} through the proxy ${via.host}` : url.origin,
    request(method, target, rawHeaders) {
      const options = { agent, method, path: pathFor(url, target) };
      // Headers in a list are final, and the agent for a proxy has its own to add.
      const sent = transport.request(url, via ? options : { ...options, headers: ["Host", url.host, ...rawHeaders] });
      if (via)
        for (let at = 0; at < rawHeaders.length; at += 2)
          sent.appendHeader(rawHeaders[at] ?? "", rawHeaders[at + 1] ?? "");
      return sent.on("socket", readOnAfterHangUp);
    },
    close: () => agent.destroy(),
  };
}
