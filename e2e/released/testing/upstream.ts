import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createMeter, numbered, type Turn } from "./script.ts";
import type { Wire } from "./wires.ts";

/**
 * A provider on loopback that gives a script's replies in order, round and round, and keeps each request's body.
 * It is not the scripted model of the other tests: that one's usage figures may change, and they steer the sweeps.
 */
export async function startUpstream(wire: Wire, turns: Turn[], onRequest = () => {}) {
  const replies = numbered(turns).flatMap((turn) => turn.replies);
  const meter = createMeter();
  const bodies: string[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const reply = replies[bodies.length % replies.length];
    bodies.push(body);
    onRequest();
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify({ model: JSON.parse(body).model, ...wire.response(reply, meter(body)) }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, bodies };
}
