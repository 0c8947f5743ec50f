// Preloaded into the gateway: a connection to anywhere but loopback is refused before it starts, and noted.
import { appendFileSync } from "node:fs";
import { Socket } from "node:net";

const connect = Socket.prototype.connect;

Socket.prototype.connect = function (...args) {
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  const host = typeof first === "object" ? first.host : second;
  if (typeof host !== "string" || /^(localhost|127\.0\.0\.1|::1)$/.test(host)) return connect.apply(this, args);
  appendFileSync(process.env.OUTBOUND_LOG, `${host}\n`);
  process.nextTick(() => this.destroy(new Error(`The tests allow no connection to ${host}`)));
  return this;
};
