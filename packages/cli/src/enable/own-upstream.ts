/** Where an agent's requests would go without ContextClaw. */
import type { UpstreamAddress } from "@contextclaw/proxy";
import type { ReadConfig, Route } from "../agents/lasting.ts";
import { healthOf } from "../ask-proxy.ts";
import { restoreFile, valuesIn } from "../config/changed-file.ts";
import { TextFiles } from "../config/text-files.ts";
import { agentInUrl, namesStarter } from "./places.ts";
import { type EnabledAgent, readRecord } from "./record.ts";

/** Reads an agent's files as they would be after `disable`. */
export function readingWithout(enabled: EnabledAgent | undefined): ReadConfig {
  return (config) => {
    const files = new TextFiles();
    for (const changed of enabled?.files.toReversed() ?? [])
      if (changed.file === config.file) restoreFile(files, changed, namesStarter);
    return valuesIn(files, config);
  };
}

/** The record of the agent that `enable` made this base URL for. Undefined for any other URL. */
export function enabledAt(url: unknown): EnabledAgent | undefined {
  const agent = agentInUrl(url);
  const enabled = agent ? readRecord().agents[agent] : undefined;
  if (!agent || enabled?.upstream) return enabled;
  throw new Error(
    `The base URL ${url} is left from \`contextclaw enable\`, whose record is gone. Put your own back, or remove it.`,
  );
}

/** For the URL of any ContextClaw proxy, that proxy's upstream, so that no engine follows another. */
export async function ownUpstream(given: UpstreamAddress): Promise<UpstreamAddress> {
  return enabledAt(given)?.upstream ?? (await healthOf(String(given)))?.upstream ?? given;
}

/** For the URL that `enable` wrote, the one that it found, if any. Any other URL stands for itself. */
export function beforeEnable(url: string | undefined): string | undefined {
  const enabled = enabledAt(url);
  return enabled ? enabled.baseUrl : url;
}

/** A shell inside an enabled agent has the URL that `enable` wrote. */
export function ownBaseUrl({ configured, variable, shellWins }: Route, shell: NodeJS.ProcessEnv): string | undefined {
  return beforeEnable(configured || (variable && !shellWins && shell[variable]) || undefined);
}
