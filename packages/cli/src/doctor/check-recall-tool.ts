import { RECALL_TOOL_NAME } from "@contextclaw/core";
import { error, type Finding, ok, warning } from "./finding.ts";
import { type HostConfig, PLUGIN_ID } from "./host-config.ts";

type Tools = HostConfig["tools"];
type Lists = Pick<NonNullable<Tools>, "allow" | "alsoAllow" | "deny"> | undefined;

/** The host's lists ignore case, take `*` as a wildcard, and know a tool by its plugin and its group too. */
function covers(entry: string): boolean {
  const pattern = entry
    .trim()
    .replace(/[^\w*]/g, "\\$&")
    .replaceAll("*", ".*");
  return (
    new RegExp(`^${pattern}$`, "i").test(RECALL_TOOL_NAME) ||
    [PLUGIN_ID, "group:plugins"].includes(entry.trim().toLowerCase())
  );
}

const allows = (lists: Lists): boolean => [...(lists?.allow ?? []), ...(lists?.alsoAllow ?? [])].some(covers);

/** Only the global lists hold for every conversation, so only they make an error. */
function checkLists(key: string, lists: Lists): Finding[] {
  const report = key === "tools" ? error : warning;
  const effect = `the model lacks ${RECALL_TOOL_NAME}${key === "tools" ? "" : " there"}, and nothing is evicted.`;
  const denied = lists?.deny?.find(covers);
  if (denied)
    return [
      report(
        "recall tool",
        `${key}.deny has "${denied}": ${effect}`,
        `Take "${denied}" out of ${key}.deny, or narrow it.`,
      ),
    ];
  if (!lists?.allow?.length || allows(lists)) return [];
  return [report("recall tool", `${key}.allow leaves it out: ${effect}`, `Add "${RECALL_TOOL_NAME}" to ${key}.allow.`)];
}

const checkScope = (key: string, tools: Tools): Finding[] => [
  ...checkLists(key, tools),
  ...Object.entries(tools?.byProvider ?? {}).flatMap(([provider, lists]) =>
    checkLists(`${key}.byProvider.${provider}`, lists),
  ),
];

/** A sandbox has a list of its own, which by default holds no plugin's tool. */
function checkSandbox(key: string, mode: string | undefined, lists: Lists): Finding[] {
  if (!mode || mode === "off") return [];
  if (lists?.deny?.some(covers) || lists?.allow) return checkLists(key, lists);
  if (allows(lists)) return [];
  const message = `Sandboxed sessions lack ${RECALL_TOOL_NAME}, so nothing is evicted in them.`;
  return [warning("recall tool", message, `Add "${RECALL_TOOL_NAME}" to ${key}.alsoAllow.`)];
}

export function checkRecallTool({ tools, agents }: HostConfig): Finding[] {
  const faults = [
    ...checkScope("tools", tools),
    ...checkSandbox("tools.sandbox.tools", agents?.defaults?.sandbox?.mode, tools?.sandbox?.tools),
    ...Object.entries(agents?.entries ?? {}).flatMap(([id, agent]) => [
      ...checkScope(`agents.entries.${id}.tools`, agent?.tools),
      ...checkSandbox(
        `agents.entries.${id}.tools.sandbox.tools`,
        agent?.sandbox?.mode,
        agent?.tools?.sandbox?.tools ?? tools?.sandbox?.tools,
      ),
    ]),
  ];
  return faults.length > 0 ? faults : [ok("recall tool", `The tool policy allows ${RECALL_TOOL_NAME}.`)];
}
