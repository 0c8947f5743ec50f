/** What keeps an enabled agent from the engine when it is started in this folder, from this shell. */
import { AGENTS, type AgentName } from "../agents/agents.ts";
import { isProxied, type Obstacle } from "../agents/lasting.ts";
import { wiringOf } from "./plan.ts";
import type { EnableRecord } from "./record.ts";
import { wrongUpstream } from "./wrong-upstream.ts";

const { env } = process;

/** An agent sends even a request for loopback to the network's proxy, unless it is told not to. */
function ofNetworkProxy(): Obstacle[] {
  const name = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"]
    .flatMap((each) => [each, each.toLowerCase()])
    .find((each) => env[each]);
  const spared = (env.no_proxy || env.NO_PROXY || "").split(/[\s,]+/);
  if (!name || spared.includes("*") || spared.includes("127.0.0.1")) return [];
  const message = `${name} is set, so the agent may look for ContextClaw's proxy on another machine.`;
  return [{ message, fix: "Add 127.0.0.1 to NO_PROXY." }];
}

export async function obstaclesTo(name: AgentName, { port, agents }: EnableRecord): Promise<Obstacle[]> {
  const { lasting } = AGENTS[name];
  if (!isProxied(lasting)) return lasting.obstacles?.() ?? [];
  const enabled = agents[name];
  const ofAgent = await lasting.obstacles(wiringOf(name, port, enabled?.upstream ?? ""));
  const ofShell = enabled && (await wrongUpstream(name, enabled, env));
  return [...ofAgent, ...(ofShell ? [ofShell] : []), ...ofNetworkProxy()];
}
