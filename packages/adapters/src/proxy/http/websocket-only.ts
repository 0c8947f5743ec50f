import { IncomingMessage } from "node:http";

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
