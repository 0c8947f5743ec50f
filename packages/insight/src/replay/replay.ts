import type { CachePlan, Engine, EngineOptions, Report, Tariff } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { openStore, type Store } from "@contextclaw/store";
import { BASELINES, type BaselineName } from "./baselines.ts";
import type { Metering } from "./meter.ts";
import { type Bill, type Cadence, type Policy, type Simulation, simulate, sumBills } from "./simulate.ts";
import type { PreparedStretch } from "./stretch.ts";

export interface EnginePolicy extends Policy {
  readonly engine: Engine;
  readonly store: Store;
  readonly sessionId: string;
  /** Of every `assemble` so far. */
  readonly reports: readonly Report[];
  close(): Promise<void>;
}

/** The production engine on the transcript's own clock, with the recall tool and the write guard installed. */
export async function openEnginePolicy(
  settings: EngineOptions,
  tariff: Tariff,
  cadence: Cadence,
  plansCache = false,
): Promise<EnginePolicy> {
  const sessionId = "replay";
  const reports: Report[] = [];
  let clock = 0;
  let cache: CachePlan | undefined;
  const store = openStore({ store: settings.store ?? "memory", storeDir: settings.storeDir });
  const engine = await createEngine({ ...settings, store, clock: () => clock });
  return {
    engine,
    sessionId,
    store,
    reports,
    get cache() {
      return cache;
    },
    get shouldCompact() {
      return reports.at(-1)?.shouldCompact;
    },
    close: () => engine.close().finally(() => store.close()),
    admit(call, result, now) {
      clock = now;
      return engine.admit({ sessionId, call, result });
    },
    async assemble(request) {
      clock = request.now;
      const can = { fold: true, setLifetime: plansCache };
      const assembled = await engine.assemble({ ...request, sessionId, tariff, cadence, writeGuard: true, can });
      reports.push(assembled.report);
      cache = assembled.cache;
      return assembled.messages;
    },
  };
}

export type Contender =
  | { baseline: BaselineName }
  | { policy(): Policy }
  | {
      settings: EngineOptions;
      cadence: Cadence;
      /** The host carries out the cache plan, as the proxy and the adapters do. */
      plansCache?: boolean;
      /** Anthropic's clearing runs after the engine, as in OpenClaw with an Anthropic API key. */
      serverClearing?: boolean;
    };

export interface ReplayOptions extends Metering, Pick<Simulation, "host" | "onCharge"> {
  contender: Contender;
  /** Called at the start of each conversation. `replayed` is absent under a baseline. */
  watch?(replayed?: EnginePolicy): Simulation["onCall"];
}

/** A baseline keeps places in the history, so it starts afresh after a compaction. */
function baselinePolicy(name: BaselineName, stretch: PreparedStretch, tariff: Tariff): Policy {
  let policy = BASELINES[name](stretch, tariff);
  return {
    cache: policy.cache,
    assemble: (request) => policy.assemble(request),
    restart() {
      policy = BASELINES[name](stretch, tariff);
    },
  };
}

async function replayOne(
  stretches: Simulation["stretches"],
  { contender, watch, ...setup }: ReplayOptions,
): Promise<Bill> {
  const { tariff } = setup;
  if (!("settings" in contender)) {
    const policy =
      "policy" in contender ? contender.policy() : baselinePolicy(contender.baseline, stretches[0], tariff);
    return simulate({ ...setup, stretches, cadence: "step", policy, onCall: watch?.() });
  }
  const { settings, cadence, plansCache, serverClearing } = contender;
  const policy = await openEnginePolicy(settings, tariff, cadence, plansCache);
  const afterwards = serverClearing ? baselinePolicy("server-clearing", stretches[0], tariff) : undefined;
  try {
    return await simulate({ ...setup, stretches, cadence, policy, afterwards, onCall: watch?.(policy) });
  } finally {
    await policy.close();
  }
}

/** Joins each stretch that follows a compaction to the one before it. */
function conversationsIn<S extends Pick<PreparedStretch, "cause">>(stretches: readonly S[]): [S, ...S[]][] {
  const conversations: [S, ...S[]][] = [];
  for (const stretch of stretches) {
    const last = conversations.at(-1);
    if (last && stretch.cause === "compaction") last.push(stretch);
    else conversations.push([stretch]);
  }
  return conversations;
}

/** What the stretches would have cost. */
export async function replay(stretches: readonly PreparedStretch[], options: ReplayOptions): Promise<Bill> {
  const bills: Bill[] = [];
  for (const conversation of conversationsIn(stretches)) bills.push(await replayOne(conversation, options));
  return sumBills(bills);
}
