/** The changes to openclaw.json that `optimize` knows. Whether one pays is for `propose` to find. */
import { findProfile, HOUR, MINUTE } from "@contextclaw/core";
import { beatingAgents, beatsOf } from "../heartbeats.ts";
import { cacheRetention, hostTariff } from "../host-tariff.ts";
import type { PluginSettings } from "../plugin-settings.ts";
import { type HostConfig, PLUGIN_ID } from "../sdk.ts";
import { lacksStandIn, loopbackPortOf, standInFor } from "../stand-in.ts";
import type { ModelRef } from "./workload.ts";

export interface Edit {
  path: string[];
  value: unknown;
}

export interface Change {
  /** What the user types to choose it. */
  name: string;
  does: string;
  givesUp?: string;
  edits: Edit[];
}

const DEFAULTS = ["agents", "defaults"];
const beatEdit = (key: string, value: unknown): Edit => ({ path: [...DEFAULTS, "heartbeat", key], value });

/** The first default setting for heartbeats would start them in every agent, unless it names the one that has them. */
function beatEdits(config: HostConfig, key: string, value: unknown): Edit[] {
  const edit = beatEdit(key, value);
  const before = beatingAgents(config);
  const wouldSpread = beatingAgents(edited(config, [edit])).length > before.length;
  return wouldSpread ? [edit, beatEdit("agentId", before[0])] : [edit];
}

/** A period for heartbeats that is just inside a cache's lifetime. */
const minutesWithin = (ttlMs: number): number => Math.floor((ttlMs * 11) / 12 / MINUTE);

export const MODELS_PATH = [...DEFAULTS, "models"];
export const ALLOW_ALL_MODELS: Edit = { path: [...DEFAULTS, "modelPolicy", "allow"], value: [] };

/** In a config with no policy for models, the host reads the keys of `models` as the only models allowed. */
function retentionEdits(source: HostConfig, ref: string, value: string): Edit[] {
  const { models = {}, modelPolicy } = source.agents?.defaults ?? {};
  const edit = { path: [...MODELS_PATH, ref, "params", "cacheRetention"], value };
  const wouldRestrict =
    !modelPolicy && !source.meta?.migrations?.modelPolicyAllowlist && Object.keys(models).length === 0;
  return wouldRestrict ? [edit, ALLOW_ALL_MODELS] : [edit];
}

/** The other lifetime for one model's cache, in each form that is worth a try. `source` is the config as it is written. */
export function cacheChanges(config: HostConfig, source: HostConfig, route: ModelRef, agentId: string): Change[] {
  const ref = `${route.provider}/${route.model}`;
  const { tariff } = findProfile(route);
  if (cacheRetention({ config, ...route }) === "long") {
    const does = `Keep the cache of ${ref} for five minutes, and not an hour, so that writing it costs less.`;
    return [{ name: "short-cache", does, edits: retentionEdits(source, ref, "short") }];
  }
  const change = { name: "long-cache", edits: retentionEdits(source, ref, "long") };
  if (tariff.longCache?.ttlMs !== HOUR) {
    const givesUp = "The provider stores the cached prompt for up to a day.";
    return /^gpt-/.test(route.model) ? [{ ...change, does: `Ask for the long cache of ${ref}.`, givesUp }] : [];
  }
  const long = { ...change, does: `Keep the cache of ${ref} for an hour, and not five minutes.` };
  if (beatsOf(config, agentId)?.everyMs !== HOUR) return [long];
  const minutes = minutesWithin(HOUR);
  const does = `${long.does} Heartbeats then come every ${minutes} minutes, just before it lapses.`;
  return [long, { ...long, does, edits: [...long.edits, ...beatEdits(config, "every", `${minutes}m`)] }];
}

/** A heartbeat whose period is the cache's lifetime misses it by a moment, every time. */
export function warmHeartbeatChanges(config: HostConfig, route: ModelRef, agentId: string): Change[] {
  const { ttlMs } = hostTariff({ config, ...route, agentId }, []);
  if (beatsOf(config, agentId)?.everyMs !== ttlMs) return [];
  const minutes = minutesWithin(ttlMs);
  const does = `Run a heartbeat every ${minutes} minutes, just before the cache lapses.`;
  return [{ name: "warm-heartbeats", does, edits: beatEdits(config, "every", `${minutes}m`) }];
}

/** They give something up, so they are made only when named. */
export function heartbeatChanges(config: HostConfig, agentId: string): Change[] {
  const everyMs = beatsOf(config, agentId)?.everyMs ?? 0;
  const [every, wait] = everyMs < 55 * MINUTE ? ["55m", "55 minutes"] : ["4h", "four hours"];
  return [
    {
      name: "fewer-heartbeats",
      does: `Run a heartbeat every ${wait}.`,
      givesUp: `What a heartbeat would notice can wait up to ${wait}.`,
      edits: beatEdits(config, "every", every),
    },
    {
      name: "quiet-nights",
      does: "Run heartbeats only from 07:00 to 23:00.",
      givesUp: "Nothing is noticed at night.",
      edits: beatEdits(config, "activeHours", { start: "07:00", end: "23:00" }),
    },
    {
      name: "light-heartbeats",
      does: "Leave the workspace's files out of heartbeats.",
      givesUp: "Heartbeats no longer see AGENTS.md, MEMORY.md and the like.",
      edits: beatEdits(config, "lightContext", true),
    },
    {
      name: "isolated-heartbeats",
      does: "Run each heartbeat in a session of its own.",
      givesUp: "Heartbeats know nothing of the conversation.",
      edits: beatEdits(config, "isolatedSession", true),
    },
  ];
}

/** Under this setting the host cuts old results itself, or has Anthropic clear them, in both cases for good. */
export const NO_PRUNING: Change = {
  name: "no-pruning",
  does: "Turn off OpenClaw's pruning and Anthropic's server-side clearing, which wipe results that ContextClaw keeps within reach.",
  edits: [{ path: [...DEFAULTS, "contextPruning", "mode"], value: "off" }],
};

/** Not where the user has chosen how summaries are written: naming a provider would override that. */
export function summaryChanges(config: HostConfig): Change[] {
  const { provider, model, mode } = config.agents?.defaults?.compaction ?? {};
  if (provider || model || mode === "default") return [];
  const does = "Write a compaction's summary from a brief of the chat, and not from its whole raw history.";
  return [
    { name: "brief-summaries", does, edits: [{ path: [...DEFAULTS, "compaction", "provider"], value: PLUGIN_ID }] },
  ];
}

export function standInChanges(config: HostConfig, { inTurnProxy }: PluginSettings): Change[] {
  return Object.entries(config.models?.providers ?? {}).flatMap(([provider, { baseUrl, localService }]) =>
    inTurnProxy && loopbackPortOf(baseUrl) === inTurnProxy.port && lacksStandIn(localService, inTurnProxy)
      ? {
          name: "stand-in",
          does: `Keep ${provider} reachable if the plugin is ever disabled or removed, with a relay that OpenClaw starts.`,
          edits: [{ path: ["models", "providers", provider, "localService"], value: standInFor(inTurnProxy) }],
        }
      : [],
  );
}

/** A copy of the config with the edits made. */
export function edited(config: HostConfig, edits: Edit[]): HostConfig {
  const set = (object: unknown, [key, ...rest]: string[], value: unknown): unknown =>
    key === undefined ? value : { ...(object as object), [key]: set(Object(object)[key], rest, value) };
  return edits.reduce((result, { path, value }) => set(result, path, value) as HostConfig, config);
}
