import type { IncomingMessage, ServerResponse } from "node:http";
import { messageOf } from "@contextclaw/core";
import { endToEnd, without } from "./headers.ts";
import type { Upstream } from "./upstream.ts";

/** Sees a reply as it goes by. It must not throw. */
export interface Tap {
  write(chunk: Buffer): void;
  /** Also after a reply that broke off. */
  end(): Promise<void>;
}

export interface Outgoing {
  rawHeaders: string[];
  /** What has been read of the body. Whatever is left in the request follows it. */
  bytes?: Buffer;
  tap?(reply: IncomingMessage): Tap | undefined;
}

/** In a shape that both providers' clients print. */
export function sendError(response: ServerResponse, status: number, reason: string): void {
  const error = { type: "contextclaw_proxy_error", message: `ContextClaw proxy: ${reason}.` };
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}

async function relay(reply: IncomingMessage, response: ServerResponse, tap: Tap | undefined): Promise<void> {
  response.sendDate = false;
  response.writeHead(reply.statusCode ?? 502, reply.statusMessage, without(endToEnd(reply), ["transfer-encoding"]));
  response.flushHeaders();
  if (tap) reply.on("data", tap.write);
  reply.pipe(response, { end: false });
  await new Promise((resolve) => reply.on("error", resolve).on("close", resolve));
  await tap?.end();
  // A reply that broke off must not look complete, but what did arrive is delivered.
  if (reply.complete) response.end();
  else response.socket?.destroySoon();
}

/** Sends the request on and streams the reply back. Resolves when it is over: to the cause, if no reply came. */
export function forward(
  upstream: Upstream,
  request: IncomingMessage,
  response: ServerResponse,
  { rawHeaders, bytes, tap }: Outgoing,
): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    if (response.destroyed) return resolve("the client went away");
    const sent = upstream.request(request.method ?? "GET", request.url ?? "/", rawHeaders);
    let answered = false;
    response.on("close", () => response.writableFinished || sent.destroy());
    sent.on("response", (reply) => {
      answered = true;
      relay(reply, response, tap?.(reply)).then(() => resolve(undefined), reject);
    });
    sent.on("error", (error: NodeJS.ErrnoException) => {
      if (answered) return;
      if (response.destroyed) return resolve("the client went away");
      const reason = `no reply from ${upstream.url.origin} (${error.code ?? messageOf(error)})`;
      request.resume();
      sendError(response, 502, reason);
      resolve(reason);
    });
    if (request.readableEnded) return void sent.end(bytes);
    if (bytes) sent.write(bytes);
    request.pipe(sent);
  });
}
