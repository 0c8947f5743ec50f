import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { TOKEN } from "./offline-config.ts";

/** An operator's WebSocket connection to the gateway. `events` emits what the gateway broadcasts. */
export async function connectRpc(port: number) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`);
  const events = new EventEmitter();
  socket.onmessage = ({ data }) => {
    const frame = JSON.parse(data);
    if (frame.type === "event") events.emit(frame.event, frame.payload);
    else events.emit(frame.id, frame);
  };
  const closed = once(socket, "close").then(() => [{ ok: false, error: { message: "the gateway hung up" } }]);

  async function call(method: string, params: object = {}) {
    const id = randomUUID();
    socket.send(JSON.stringify({ type: "req", id, method, params }));
    const [frame] = await Promise.race([once(events, id), closed]);
    if (!frame.ok) throw new Error(`${method}: ${frame.error?.message}`);
    return frame.payload;
  }

  await Promise.race([once(events, "connect.challenge"), closed]);
  await call("connect", {
    minProtocol: 3,
    maxProtocol: 9,
    client: { id: "gateway-client", mode: "backend", version: "0", platform: process.platform },
    role: "operator",
    scopes: ["operator.admin", "operator.read", "operator.write"],
    auth: { token: TOKEN },
  });
  return { call, events, isOpen: () => socket.readyState === WebSocket.OPEN };
}
