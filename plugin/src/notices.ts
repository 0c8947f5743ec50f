/** What the user is told, in the log and by `/contextclaw`, where the host keeps ContextClaw from its work. */
import type { Route } from "./host-tariff.ts";
import { sessionFacts } from "./process-state.ts";
import type { Runtime } from "./runtime.ts";
import type { RuntimeSettings } from "./sdk.ts";

export const NO_RECALL_NOTICE =
  "The model does not have contextclaw_recall, so nothing is evicted. Allow the tool in `tools` in openclaw.json.";

export const NO_STAND_IN_NOTICE =
  "Without the plugin, the provider behind inTurnProxy could not be reached. To fix that: `openclaw contextclaw optimize --apply`";

const SERVER_CLEARING_NOTICE =
  "Anthropic's server-side clearing is on. It can wipe old tool results together with their pointers. " +
  "To turn it off: `openclaw contextclaw optimize --apply`";

/** True on a runtime that keeps its own history, where pointers and stable bytes cannot be promised. */
export function noteForeignRuntime(
  runtime: Pick<Runtime, "warn">,
  { sessionId, runtimeSettings }: { sessionId: string; runtimeSettings?: RuntimeSettings },
): boolean {
  const { id, label } = runtimeSettings?.executionHost ?? {};
  if (!id || id === "openclaw-embedded") return false;
  const notice = `Everything is passed through unchanged: ${label ?? id} manages its own context.`;
  sessionFacts.set(sessionId, { canRecall: false, notices: [notice] });
  runtime.warn(notice);
  return true;
}

/** The host asks for it under `cache-ttl` pruning, with an API key, on Anthropic's own endpoint. */
export async function serverClearingNotice({ config, provider }: Route): Promise<string | undefined> {
  if (provider !== "anthropic" || config.agents?.defaults?.contextPruning?.mode !== "cache-ttl") return undefined;
  const baseUrl = config.models?.providers?.anthropic?.baseUrl || process.env.ANTHROPIC_BASE_URL;
  if (baseUrl && URL.parse(baseUrl)?.hostname !== "api.anthropic.com") return undefined;
  const { resolveModelAuthMode } = await import("openclaw/plugin-sdk/agent-harness-runtime");
  const auth = resolveModelAuthMode(provider, config);
  return auth === "oauth" || auth === "token" ? undefined : SERVER_CLEARING_NOTICE;
}
