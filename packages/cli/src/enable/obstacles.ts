/** What keeps an enabled agent from the engine when it is started in this folder, from this shell. */
import { AGENTS, type AgentName } from "../agents/agents.ts";
import { isProxied, type Obstacle } from "../agents/lasting.ts";
import { valuesIn } from "../config/changed-file.ts";
import { TextFiles } from "../config/text-files.ts";
import { agentInUrl } from "./places.ts";
import { wiringOf } from "./plan.ts";
import type { EnableRecord } from "./record.ts";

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

function ofShell(name: AgentName, variable = "", shellUrl?: string): Obstacle[] {
  if (!env[variable] || agentInUrl(env[variable]) || env[variable] === shellUrl) return [];
  const message = `This shell's ${variable} is not the one that enable found, so the proxy does not go there.`;
  return [{ message, fix: `If it should, run \`contextclaw enable ${name}\` again.` }];
}

export async function obstaclesTo(name: AgentName, { port, agents }: EnableRecord): Promise<Obstacle[]> {
  const { lasting } = AGENTS[name];
  if (!isProxied(lasting)) return lasting.obstacles?.() ?? [];
  const { upstream = "", shellUrl } = agents[name] ?? {};
  const { variable } = lasting.routeIn((config) => valuesIn(new TextFiles(), config));
  const ofAgent = await lasting.obstacles(wiringOf(name, port, upstream));
  return [...ofAgent, ...ofShell(name, variable, shellUrl), ...ofNetworkProxy()];
}
