/** The proxy has one upstream for each agent, and a key that is meant for another must not be sent there. */
import { AGENTS, type AgentName } from "../agents/agents.ts";
import { isProxied, type Obstacle } from "../agents/lasting.ts";
import { ownBaseUrl, ownUpstream, readingWithout } from "./own-upstream.ts";
import { shownUpstream } from "./plan-view.ts";
import type { EnabledAgent } from "./record.ts";

const plain = (address: unknown) => JSON.stringify(address).replace(/\/+"/g, '"');

/** Undefined if an agent that is started from `shell` would have used the proxy's upstream anyway. */
export async function wrongUpstream(
  name: AgentName,
  enabled: EnabledAgent,
  shell: NodeJS.ProcessEnv,
): Promise<Obstacle | undefined> {
  const { lasting, title } = AGENTS[name];
  if (!isProxied(lasting) || !enabled.upstream) return undefined;
  const route = lasting.routeIn(readingWithout(enabled));
  const baseUrl = ownBaseUrl(route, shell);
  if (baseUrl && baseUrl === enabled.baseUrl) return undefined;
  const wanted = await ownUpstream(baseUrl ?? route.provider);
  if (plain(wanted) === plain(enabled.upstream)) return undefined;
  return {
    message: `From this shell ${title} would use ${shownUpstream(wanted)}, but it is enabled for ${shownUpstream(enabled.upstream)}.`,
    fix: `Use \`contextclaw run ${name}\` here, or run \`contextclaw enable ${name}\` again to change it for good.`,
  };
}
