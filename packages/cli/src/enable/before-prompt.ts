/** What an enabled agent's hook does before each prompt. */
import { AGENTS, type AgentName } from "../agents/agents.ts";
import { isProxied } from "../agents/lasting.ts";
import { HAS_OWN_PROXY } from "./places.ts";
import { readRecord } from "./record.ts";
import { wakeProxy } from "./wake-proxy.ts";
import { wrongUpstream } from "./wrong-upstream.ts";

/** It rejects with the reason if the prompt must be stopped. */
export async function beforePrompt(name: AgentName): Promise<void> {
  const { lasting } = AGENTS[name];
  const shell = isProxied(lasting) ? lasting.shellOfAgent?.() : undefined;
  if (!shell && process.env[HAS_OWN_PROXY]) return;
  const enabled = readRecord().agents[name];
  const wrong = shell && enabled && (await wrongUpstream(name, enabled, shell));
  if (wrong) throw new Error(`${wrong.message} ${wrong.fix}`);
  await wakeProxy();
}
