import * as http from "node:http";
import * as https from "node:https";
import { ContextClawError } from "@contextclaw/core";

/** The one server that the proxy talks to. Nothing in a request can change its host. */
export interface Upstream {
  url: URL;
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

export function connectUpstream(url: URL): Upstream {
  const transport = url.protocol === "https:" ? https : http;
  // The timeout only retires idle connections, before the server does so under a request.
  const agent = new transport.Agent({ keepAlive: true, timeout: 4000 });
  return {
    url,
    request: (method, target, rawHeaders) =>
      transport.request(url, { agent, method, path: pathFor(url, target), headers: ["Host", url.host, ...rawHeaders] }),
    close: () => agent.destroy(),
  };
}
