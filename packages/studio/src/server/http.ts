/** What the stand-alone server and the one mounted in a host have in common. */

import { hash, randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { messageOf } from "@contextclaw/core";
import { LRUCache } from "lru-cache";
import type { Catalog } from "./catalog.ts";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface Question {
  path: string;
  query: URLSearchParams;
  host: string;
  cookies: string;
}

export interface Answer {
  status: number;
  body?: string;
  type?: "text/html" | "application/json";
  cookie?: string;
}

async function answerTo(request: IncomingMessage, answer: (question: Question) => Promise<Answer>): Promise<Answer> {
  if (request.method !== "GET" && request.method !== "HEAD") return { status: 405, body: "Studio is read-only." };
  const [, path = "", search] = /^([^?]*)\??(.*)$/.exec(request.url ?? "") ?? [];
  const { host = "", cookie: cookies = "" } = request.headers;
  try {
    return await answer({ path, query: new URLSearchParams(search), host, cookies });
  } catch (error) {
    return { status: 500, body: messageOf(error) };
  }
}

/** Lets only GET and HEAD through to `answer`, and keeps what it says out of caches and referrers. */
export function readOnly(headers: Record<string, string>, answer: (question: Question) => Promise<Answer>): Handler {
  return async (request, response) => {
    const { status, body, type = "text/plain", cookie } = await answerTo(request, answer);
    if (cookie) response.appendHeader("set-cookie", cookie);
    response.writeHead(status, {
      allow: "GET, HEAD",
      "content-type": `${type}; charset=utf-8`,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
      ...headers,
    });
    response.end(body);
  };
}

/** Random tokens, each good for `lifetimeMs` or else for good. They are looked up by hash, so timing tells nothing. */
export function createTokens(lifetimeMs?: number) {
  const issued = new LRUCache<string, number>({ max: 1000 });
  return {
    issue(): string {
      const token = randomBytes(18).toString("base64url");
      issued.set(hash("sha256", token), Date.now() + (lifetimeMs ?? Number.POSITIVE_INFINITY));
      return token;
    },
    accepts: (query: URLSearchParams): boolean =>
      (issued.get(hash("sha256", query.get("token") ?? "")) ?? 0) > Date.now(),
  };
}

function answerWith(data: object | undefined, knownVersion?: string | null): Answer {
  if (!data) return { status: 404, body: "That session is not there any more. Pick one from the list." };
  if ("version" in data && data.version === knownVersion) return { status: 204 };
  return { status: 200, body: JSON.stringify(data), type: "application/json" };
}

/** Serves the page's data routes. Nothing in a request is ever used as a path. */
export async function answerData(catalog: Catalog, route: string, query: URLSearchParams): Promise<Answer> {
  const key = query.get("key") ?? "";
  if (route === "/sessions") return answerWith(await catalog.list(), query.get("version"));
  if (route === "/session") return answerWith(await catalog.view(key), query.get("version"));
  if (route === "/review") return answerWith(await catalog.review(key), query.get("version"));
  if (route === "/text") return answerWith(await catalog.text(key, Number(query.get("item"))));
  return { status: 404, body: "There is no such page." };
}
