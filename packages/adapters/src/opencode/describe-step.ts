/** OpenCode hands a plugin the messages of a model call and nothing else, so the rest is asked of its server. */
import { RECALL_TOOL_NAME } from "@contextclaw/core";
import type { Client, Model, Rule, SessionInfo, StoredMessage } from "./opencode-types.ts";

/** The most that OpenCode keeps free for a reply: of a window that the reply shares, and of one for input alone. */
const RESERVE = { shared: 32_000, input: 20_000 };

export interface Step {
  session: SessionInfo;
  agent: string | undefined;
  provider: string | undefined;
  model: Model | undefined;
  canRecall: boolean;
}

const namesRecall = ({ permission }: Rule): boolean => {
  const pattern = permission
    .replace(/[^\w*?]/g, "\\$&")
    .replaceAll("*", ".*")
    .replaceAll("?", ".");
  return new RegExp(`^${pattern}$`).test(RECALL_TOOL_NAME);
};

/** The size of request at which OpenCode compacts by default, or 0 if the model's window is not known. */
export function compactsAt({ limit }: Model): number {
  const output = Math.min(limit.output || RESERVE.shared, RESERVE.shared);
  return limit.input ? limit.input - Math.min(output, RESERVE.input) : Math.max(0, limit.context - output);
}

export function stepDescriber(client: Client) {
  const fetchCatalog = async () => {
    const asked = { throwOnError: true } as const;
    const [agents, models] = await Promise.all([client.app.agents(asked), client.config.providers(asked)]);
    return { agents: agents.data, providers: models.data.providers };
  };
  // OpenCode loads its plugins again when its config changes.
  let catalog: Awaited<ReturnType<typeof fetchCatalog>> | undefined;

  /** `worker` is the agent that makes the call, if it is not the one that the user spoke to. */
  return async (id: string, messages: StoredMessage[], worker?: string): Promise<Step> => {
    catalog ??= await fetchCatalog();
    const { data: session } = await client.session.get({ path: { id }, throwOnError: true });
    // After a compaction, the messages that it kept stand after newer ones.
    const asked = messages
      .filter(({ info }) => info.role === "user")
      .sort((a, b) => a.info.time.created - b.info.time.created);
    const { agent, tools, model: chosen } = asked.at(-1)?.info ?? {};
    const agentOf = (name: string | undefined) => catalog?.agents.find((each) => each.name === name);
    const { providerID: provider, modelID = "" } = agentOf(worker)?.model ?? chosen ?? {};
    const rule = [...(agentOf(agent)?.permission ?? []), ...(session.permission ?? [])].findLast(namesRecall);
    const isDenied = tools?.[RECALL_TOOL_NAME] === false || (rule?.pattern === "*" && rule.action === "deny");
    const model = catalog.providers.find((each) => each.id === provider)?.models[modelID];
    return { session, agent, provider, model, canRecall: !isDenied };
  };
}
