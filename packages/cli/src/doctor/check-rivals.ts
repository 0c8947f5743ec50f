import { type Finding, ok, warning } from "./finding.ts";
import { disabledBy, type HostConfig, PLUGIN_ID } from "./host-config.ts";
import type { Installation } from "./installation.ts";

const OUTPUT_REWRITERS = ["tokenjuice"];

function checkPlugins({ config, plugins }: Installation): Finding[] {
  const rival = (id: string, what: string) =>
    warning("rivals", `The plugin ${id} ${what}.`, `Run \`openclaw plugins disable ${id}\`.`);
  const engines = new Set(
    plugins.filter(({ id, isContextEngine }) => isContextEngine && id !== PLUGIN_ID).map(({ id }) => id),
  );
  const present = (id: string) => config.plugins?.entries?.[id]?.enabled || plugins.some((plugin) => plugin.id === id);
  const loads = (id: string) => !disabledBy(config, id);
  return [
    ...[...engines]
      .filter(loads)
      .map((id) =>
        rival(id, "is a context engine too. Only one can hold the slot, but the other's tools and hooks still load"),
      ),
    ...OUTPUT_REWRITERS.filter(present)
      .filter(loads)
      .map((id) => rival(id, "shortens shell output on arrival, and what it removes cannot be recalled")),
  ];
}

/** With an Anthropic API key, OpenClaw turns `cache-ttl` on by itself, and has Anthropic's own endpoint do the clearing. */
function checkServerClearing({ agents, models }: HostConfig, env: NodeJS.ProcessEnv): Finding[] {
  const mode = agents?.defaults?.contextPruning?.mode ?? (env.ANTHROPIC_API_KEY ? "cache-ttl" : "off");
  const baseUrl = models?.providers?.anthropic?.baseUrl || env.ANTHROPIC_BASE_URL;
  const direct = !baseUrl || (URL.canParse(baseUrl) && new URL(baseUrl).hostname === "api.anthropic.com");
  if (mode !== "cache-ttl" || !direct) return [];
  const message =
    "contextPruning is on. With an Anthropic API key, the server then clears old tool results, and their pointers with them.";
  return [warning("rivals", message, "Run `openclaw config set agents.defaults.contextPruning.mode off`.")];
}

export function checkRivals(openClaw: Installation, env = process.env): Finding[] {
  const faults = [...checkPlugins(openClaw), ...checkServerClearing(openClaw.config, env)];
  return faults.length > 0 ? faults : [ok("rivals", "No other plugin or setting is known to rewrite the context.")];
}
