import { IncomingMessage, type ServerResponse } from "node:http";
import { type Duplex, pipeline } from "node:stream";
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
  /** What to send instead if the upstream answers 400. */
  instead?(): Outgoing;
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
  { rawHeaders, bytes, tap, instead }: Outgoing,
): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    if (response.destroyed) return resolve("the client went away");
    const sent = upstream.request(request.method ?? "GET", request.url ?? "/", rawHeaders);
    let answered = false;
    response.on("close", () => response.writableFinished || sent.destroy());
    sent.on("response", (reply) => {
      answered = true;
      if (instead && reply.statusCode === 400) {
        reply.resume();
        return resolve(forward(upstream, request, response, instead()));
      }
      relay(reply, response, tap?.(reply)).then(() => {
        // After an early refusal nobody reads the rest of the body, and the client may wait until it has sent it.
        request.unpipe(sent).resume();
        if (!sent.writableFinished) sent.destroy();
        resolve(undefined);
      }, reject);
    });
    sent.on("error", (error: NodeJS.ErrnoException) => {
      if (answered) return;
      if (response.destroyed) return resolve("the client went away");
      const reason = `no reply from ${upstream.name} (${error.code ?? messageOf(error)})`;
      request.resume();
      sendError(response, 502, reason);
      resolve(reason);
    });
    if (request.readableEnded) return void sent.end(bytes);
    if (bytes) sent.write(bytes);
    request.pipe(sent);
  });
}

function headOf(reply: IncomingMessage, rawHeaders: string[]): Buffer {
  const fields = rawHeaders.map((part, at) => (at % 2 === 0 ? `${part}: ` : `${part}\r\n`)).join("");
  return Buffer.from(`HTTP/1.1 ${reply.statusCode} ${reply.statusMessage}\r\n${fields}\r\n`, "latin1");
}

export const refuseUpgrade = (socket: Duplex, status: `${number} ${string}`): void =>
  void socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`);

/** Joins a WebSocket to the upstream, unread. */
export function tunnel(upstream: Upstream, request: IncomingMessage, socket: Duplex, early: Buffer): void {
  const sent = upstream.request(request.method ?? "GET", request.url ?? "/", without(request.rawHeaders, ["host"]));
  const ignore = () => {};
  socket.on("close", () => sent.destroy());
  sent.on("error", () => refuseUpgrade(socket, "502 Bad Gateway"));
  sent.on("response", (reply) => {
    socket.write(headOf(reply, [...without(endToEnd(reply), ["transfer-encoding"]), "Connection", "close"]));
    pipeline(reply, socket, ignore);
  });
  sent.on("upgrade", (reply, far, farEarly) => {
    socket.write(Buffer.concat([headOf(reply, reply.rawHeaders), farEarly]));
    far.write(early);
    pipeline(socket, far, ignore);
    pipeline(far, socket, ignore);
  });
  sent.end();
}

const ASKED = Symbol("asked for an upgrade");

/**
 * A request that Node takes for an upgrade only if it asks for a WebSocket. Java's client offers HTTP/2 that way on
 * every call, which must be served as usual. `shouldUpgradeCallback` does the same, but Node 20 lacks it.
 */
export class WebSocketOnly extends IncomingMessage {
  declare [ASKED]: boolean | undefined;

  get upgrade(): boolean {
    return this[ASKED] === true && /websocket/i.test(this.headers.upgrade ?? "");
  }

  set upgrade(asked: boolean) {
    this[ASKED] = asked;
  }
}
