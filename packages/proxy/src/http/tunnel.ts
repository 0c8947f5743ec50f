import { IncomingMessage } from "node:http";
import { type Duplex, pipeline } from "node:stream";
import { endToEnd, without } from "./headers.ts";
import type { Upstream } from "./upstream.ts";

function headOf(reply: IncomingMessage, rawHeaders: string[]): Buffer {
  const fields = rawHeaders.map((part, at) => (at % 2 === 0 ? `${part}: ` : `${part}\r\n`)).join("");
  return Buffer.from(`HTTP/1.1 ${reply.statusCode} ${reply.statusMessage}\r\n${fields}\r\n`, "latin1");
}

export const refuseUpgrade = (socket: Duplex, status: "403 Forbidden" | "502 Bad Gateway"): void =>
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
