/** What a workload would cost under a config, by the provider's cache rules. */
import { hasExpired, type ModelOverrides, priceOf, type Tariff } from "@contextclaw/core";
import { beatsOf, heartbeatOf } from "../heartbeats.ts";
import { hostTariff, isPriced } from "../host-tariff.ts";
import { DAY, MONTH_DAYS } from "../money/recent-ledgers.ts";
import type { HostConfig } from "../sdk.ts";
import type { ModelRef, Use, Workload } from "./workload.ts";

export interface Setting {
  workloads: Workload[];
  /** The size of a heartbeat's history, where the engine gives it a brief. */
  briefTokens?: number;
  models?: ModelOverrides;
  beatModelOf(config: HostConfig, agentId: string): ModelRef;
}

/** The memory file is in the system prompt. A transcript cannot show its changes where the cache had lapsed anyway. */
const PROMPTS_A_DAY = 2;

function chatCost(uses: Use[], tariffOf: (model: ModelRef) => Tariff | undefined): number {
  const latest = new Map<string, Use>();
  let cost = 0;
  for (const use of uses) {
    const tariff = tariffOf(use);
    if (!tariff) continue;
    const warm = (key: string) => {
      const earlier = latest.get(key);
      latest.set(key, use);
      return earlier && !hasExpired(tariff, use.at - earlier.at) ? earlier : undefined;
    };
    // Sessions share a system prompt if it is the same, which its size stands for.
    const version = `${use.model} ${Math.floor((use.at / DAY) * PROMPTS_A_DAY)}`;
    const [prompt, history] = [warm(`${version} ${use.fixed}`), warm(`${version} ${use.session}`)];
    const cacheRead =
      (prompt ? use.fixed : 0) + (history && !use.isEdited ? Math.min(history.history, use.history) : 0);
    cost += priceOf(
      { input: 0, cacheRead, cacheWrite: use.fixed + use.history - cacheRead, output: use.output },
      tariff,
    );
  }
  return cost;
}

/** A heartbeat's system prompt is its own, so only the last heartbeat can have cached it. Its history is never found. */
function dailyBeatCost(
  config: HostConfig,
  workload: Workload,
  briefTokens: number | undefined,
  tariff?: Tariff,
): number {
  const { beat, agentId, fileTokens } = workload;
  const schedule = beatsOf(config, agentId);
  if (!beat || !schedule || !tariff) return 0;
  const { isolatedSession, lightContext } = heartbeatOf(config, agentId);
  const fixed = Math.max(0, beat.fixed - (lightContext ? fileTokens : 0));
  const history = isolatedSession ? 0 : (briefTokens ?? beat.history);
  const cost = (cacheRead: number) =>
    priceOf({ input: 0, cacheRead, cacheWrite: fixed + history - cacheRead, output: beat.output }, tariff);
  const count = schedule.activeMs / schedule.everyMs;
  const restarts = PROMPTS_A_DAY + Number(hasExpired(tariff, DAY - schedule.activeMs));
  const cold = hasExpired(tariff, schedule.everyMs) ? count : Math.min(count, restarts);
  return cold * cost(0) + (count - cold) * cost(fixed) + count * (beat.calls - 1) * cost(fixed + history);
}

/** In dollars. A model without a price counts for nothing. */
export function monthlyCost(config: HostConfig, { workloads, briefTokens, models, beatModelOf }: Setting): number {
  let daily = 0;
  for (const workload of workloads) {
    const { agentId, uses, days } = workload;
    const tariffs = new Map<string, Tariff | undefined>();
    const tariffOf = ({ provider, model }: ModelRef) => {
      const [route, ref] = [{ config, provider, model, agentId }, `${provider}/${model}`];
      if (!tariffs.has(ref)) tariffs.set(ref, isPriced(route, models) ? hostTariff(route, [], models) : undefined);
      return tariffs.get(ref);
    };
    daily += chatCost(uses, tariffOf) / days;
    daily += dailyBeatCost(config, workload, briefTokens, tariffOf(beatModelOf(config, agentId)));
  }
  return (daily * MONTH_DAYS) / 1e6;
}
