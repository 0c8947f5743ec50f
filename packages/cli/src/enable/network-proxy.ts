import type { Obstacle } from "../agents/lasting.ts";

/** An agent sends even a request for loopback to the network's proxy, unless it is told not to. */
export function networkProxyObstacles(env = process.env): Obstacle[] {
  const name = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"]
    .flatMap((each) => [each, each.toLowerCase()])
    .find((each) => env[each]);
  const spared = (env.no_proxy || env.NO_PROXY || "").split(/[\s,]+/);
  if (!name || spared.includes("*") || spared.includes("127.0.0.1")) return [];
  const message = `${name} is set, so the agent may look for ContextClaw's proxy on another machine.`;
  return [{ message, fix: "Add 127.0.0.1 to NO_PROXY." }];
}
