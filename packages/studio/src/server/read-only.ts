import type { IncomingMessage, ServerResponse } from "node:http";
import { messageOf } from "@contextclaw/core";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface Question {
  path: string;
  query: URLSearchParams;
  host: string;
}

export interface Answer {
  status: number;
  body?: string;
  type?: "text/html" | "application/json";
}

async function answerTo(request: IncomingMessage, answer: (question: Question) => Promise<Answer>): Promise<Answer> {
  if (request.method !== "GET" && request.method !== "HEAD") return { status: 405, body: "Studio is read-only." };
  const [, path = "", search] = /^([^?]*)\??(.*)$/.exec(request.url ?? "") ?? [];
  try {
    return await answer({ path, query: new URLSearchParams(search), host: request.headers.host ?? "" });
  } catch (error) {
    return { status: 500, body: messageOf(error) };
  }
}

/** Lets only GET and HEAD through to `answer`, and keeps what it says out of caches and referrers. */
export function readOnly(headers: Record<string, string>, answer: (question: Question) => Promise<Answer>): Handler {
  return async (request, response) => {
    const { status, body, type = "text/plain" } = await answerTo(request, answer);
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
