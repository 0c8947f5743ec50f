/** Which changes to openclaw.json would lower this user's bill, and by how much. */
import type { Ledger } from "@contextclaw/insight";
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import { beatsOf, heartbeatOf } from "../heartbeats.ts";
import { isPriced } from "../host-tariff.ts";
import { promptFilesTokens } from "../prompt-files.ts";
import type { Runtime } from "../runtime.ts";
import { type HostConfig, PLUGIN_ID } from "../sdk.ts";
import {
  type Change,
  cacheChanges,
  edited,
  heartbeatChanges,
  NO_PRUNING,
  standInChanges,
  summaryChanges,
  warmHeartbeatChanges,
} from "./changes.ts";
import { monthlyCost, type Setting } from "./monthly-cost.ts";
import { type ModelRef, workloadOf } from "./workload.ts";

export interface Proposal extends Change {
  /** Dollars a month, given the changes before it that give up nothing. */
  saving: number;
}

export interface Proposed {
  /** The days of history that the figures rest on. Absent if they rest on an assumption. */
  days?: number;
  /** Dollars a month, with nothing changed. */
  cost: number;
  /** Those that give up nothing come first. */
  proposals: Proposal[];
  /** Changes that are often advised, and would cost this user more. */
  backfires: Proposal[];
  /** Models that count for nothing in the figures. */
  unpriced: string[];
}

/** The estimate is no finer than this share of the bill. */
const LEAST_SHARE = 0.02;
/** A turn that grows by more than this is one that only the host's pruning can cut, unless `inTurnProxy` does. */
const LONG_TURN_TOKENS = 50_000;

const refOf = ({ provider, model }: ModelRef): string => `${provider}/${model}`;

function settingOf(runtime: Runtime, config: HostConfig, ledgers: Ledger[], isServed: boolean): Setting {
  const used = new Set(ledgers.map(({ session }) => session.agent));
  const agentIds = listAgentIds(config);
  const active = agentIds.filter((id) => used.has(id) || beatsOf(config, id));
  return {
    workloads: (active.length > 0 ? active : agentIds.slice(0, 1)).map((agentId) => {
      const [model, fileTokens] = [runtime.modelOf(config, agentId), promptFilesTokens(runtime.workspaceOf(agentId))];
      return workloadOf({ agentId, model, fileTokens, isServed }, ledgers);
    }),
    briefTokens: (isServed && runtime.briefTokens) || undefined,
    models: runtime.settings.models,
    beatModelOf(changed, agentId) {
      const { model } = heartbeatOf(changed, agentId);
      const own = { agents: { defaults: { ...config.agents?.defaults, model } } };
      return model ? runtime.modelOf({ ...config, ...own }) : runtime.modelOf(config, agentId);
    },
  };
}

function hasLongTurns(ledgers: Ledger[]): boolean {
  let start = 0;
  return ledgers.some(({ calls }) =>
    calls.some(({ opensTurn, promptTokens }, index) => {
      if (opensTurn || index === 0) start = promptTokens;
      return promptTokens - start > LONG_TURN_TOKENS;
    }),
  );
}

/** They save nothing that can be reckoned, but keep the plugin's promises. */
function safeguards(runtime: Runtime, config: HostConfig, ledgers: Ledger[], isServed: boolean): Change[] {
  const standIns = standInChanges(config, runtime);
  if (!isServed) return standIns;
  const changes = [...standIns, ...summaryChanges(config)];
  if (config.agents?.defaults?.contextPruning?.mode !== "cache-ttl") return changes;
  const isNeeded = !runtime.inTurnProxy && hasLongTurns(ledgers);
  const givesUp = "You have long turns, and nothing would be cleared inside one. `inTurnProxy` can do that instead.";
  return [...changes, isNeeded ? { ...NO_PRUNING, givesUp } : NO_PRUNING];
}

/** `config` is as the host runs on it, and `source` as the user wrote it. */
export function propose(
  runtime: Runtime,
  given: { config: HostConfig; source: HostConfig },
  ledgers: Ledger[],
): Proposed {
  let { config, source } = given;
  const isServed = config.plugins?.slots?.contextEngine === PLUGIN_ID && !runtime.settings.observe;
  const setting = settingOf(runtime, config, ledgers, isServed);
  const cost = monthlyCost(config, setting);
  const weigh = (change: Change): Proposal => ({
    ...change,
    saving: monthlyCost(config, setting) - monthlyCost(edited(config, change.edits), setting),
  });
  const matters = (dollars: number) => dollars > cost * LEAST_SHARE;

  const routes = new Map(
    setting.workloads.flatMap(({ agentId, uses }) =>
      [...uses, setting.beatModelOf(config, agentId)].map(({ provider, model }) => {
        const route = { provider, model, agentId };
        return [refOf(route), route] as const;
      }),
    ),
  );
  const beating = setting.workloads.find(({ beat, agentId }) => beat && beatsOf(config, agentId))?.agentId;
  const proposals: Proposal[] = [];
  const backfires: Proposal[] = [];
  const offerBestOf = (changes: Change[]) => {
    const [best] = changes.map(weigh).sort((a, b) => b.saving - a.saving);
    if (best?.name === "long-cache" && matters(-best.saving)) backfires.push(best);
    if (!best || !matters(best.saving)) return;
    proposals.push(best);
    if (!best.givesUp) [config, source] = [edited(config, best.edits), edited(source, best.edits)];
  };
  if (beating) offerBestOf(warmHeartbeatChanges(config, setting.beatModelOf(config, beating), beating));
  for (const route of routes.values()) offerBestOf(cacheChanges(config, source, route, route.agentId));
  proposals.push(...safeguards(runtime, config, ledgers, isServed).map((change) => ({ ...change, saving: 0 })));
  for (const proposal of beating ? heartbeatChanges(config, beating).map(weigh) : []) {
    if (matters(proposal.saving)) proposals.push(proposal);
    else if (matters(-proposal.saving)) backfires.push(proposal);
  }

  const measured = setting.workloads.flatMap(({ isAssumed, days }) => (isAssumed ? [] : days));
  return {
    days: measured.length > 0 ? Math.round(Math.max(...measured)) : undefined,
    cost,
    proposals: proposals.sort((a, b) => Number(!!a.givesUp) - Number(!!b.givesUp) || b.saving - a.saving),
    backfires,
    unpriced: [...routes].flatMap(([ref, route]) => (isPriced({ config, ...route }, setting.models) ? [] : ref)),
  };
}
