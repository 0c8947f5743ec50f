import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { messageOf } from "@contextclaw/core/errors";
import { renderPage } from "../render-page.ts";
import type { Catalog } from "./catalog.ts";

export interface HandlerOptions {
  catalog: Catalog;
  token: string;
  /**
   * The path under which a host serves the page, in a frame and behind its own auth. The page itself then needs no
   * token, and carries it for the data.
   */
  mountedAt?: string;
}

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const GONE = "That session is not there any more. Pick one from the list.";
const NO_TOKEN = "Studio needs its token. Open the whole address that contextclaw studio printed.";

export function send(response: ServerResponse, status: number, body = "", type = "text/plain"): void {
  response.writeHead(status, {
    "content-type": `${type}; charset=utf-8`,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
  });
  response.end(body);
}

const sameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(hash("sha256", a, "buffer"), hash("sha256", b, "buffer"));

function sendData(response: ServerResponse, data: object | undefined, knownVersion?: string | null): void {
  if (!data) send(response, 404, GONE);
  else if ("version" in data && data.version === knownVersion) send(response, 204);
  else send(response, 200, JSON.stringify(data), "application/json");
}

async function answer({ catalog }: HandlerOptions, path: string, query: URLSearchParams, response: ServerResponse) {
  const key = query.get("key") ?? "";
  if (path === "/api/sessions") sendData(response, await catalog.list(), query.get("version"));
  else if (path === "/api/session") sendData(response, await catalog.view(key), query.get("version"));
  else if (path === "/api/text") sendData(response, await catalog.text(key, Number(query.get("item"))));
  else send(response, 404, "There is no such page.");
}

/** Serves the page and its data. Nothing that a request says is used as a path, and nothing is written. */
export function createHandler(options: HandlerOptions): Handler {
  const { token, mountedAt = "" } = options;

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return send(response.setHeader("allow", "GET, HEAD"), 405, "Studio is read-only.");
    }
    const [, pathname = "", search] = /^([^?]*)\??(.*)$/.exec(request.url ?? "") ?? [];
    const query = new URLSearchParams(search);
    const path = pathname.slice(mountedAt.length) || "/";
    const vouched = mountedAt && path === "/";
    if (!vouched && !sameSecret(query.get("token") ?? "", token)) return send(response, 401, NO_TOKEN);
    if (path === "/") {
      response.setHeader("content-security-policy", `frame-ancestors ${mountedAt ? "'self'" : "'none'"}`);
      return send(response, 200, await renderPage({ mode: "live", api: `${mountedAt}/api`, token }), "text/html");
    }
    // A sandboxed frame's origin is "null", as any site's can be. So only one that has shown the token may read.
    if (mountedAt && request.headers.origin === "null") {
      response.setHeader("access-control-allow-origin", "null").setHeader("access-control-allow-credentials", "true");
    }
    await answer(options, path, query, response);
  }

  return (request, response) => route(request, response).catch((error) => send(response, 500, messageOf(error)));
}
