import type { Engine, EngineOptions, Report, Tariff } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { openStore, type Store } from "@contextclaw/store";
import { BASELINES, type BaselineName } from "./baselines.ts";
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
): Promise<EnginePolicy> {
  const sessionId = "replay";
  const reports: Report[] = [];
  let clock = 0;
  const store = openStore({ store: settings.store ?? "memory", storeDir: settings.storeDir });
  const engine = await createEngine({ ...settings, store, clock: () => clock });
  return {
    engine,
    sessionId,
    store,
    reports,
    close: () => engine.close().finally(() => store.close()),
    admit(call, result, now) {
      clock = now;
      return engine.admit({ sessionId, call, result });
    },
    async assemble(request) {
      clock = request.now;
      const { messages, report } = await engine.assemble({ ...request, sessionId, tariff, cadence, writeGuard: true });
      reports.push(report);
      return messages;
    },
  };
}

export type Contender =
  | { baseline: BaselineName }
  /** `serverClearing` runs Anthropic's clearing after the engine, as OpenClaw does with an Anthropic API key. */
  | { settings: EngineOptions; cadence: Cadence; serverClearing?: boolean };

export interface ReplayOptions {
  contender: Contender;
  tariff: Tariff;
  /** Called at the start of each stretch. `replayed` is absent under a baseline. */
  watch?(stretch: PreparedStretch, replayed?: EnginePolicy): Simulation["onCall"];
}

async function replayOne(stretch: PreparedStretch, { contender, tariff, watch }: ReplayOptions): Promise<Bill> {
  if ("baseline" in contender) {
    const policy = BASELINES[contender.baseline](stretch, tariff);
    return simulate({ stretch, tariff, cadence: "step", policy, onCall: watch?.(stretch) });
  }
  const { settings, cadence, serverClearing } = contender;
  const policy = await openEnginePolicy(settings, tariff, cadence);
  const afterwards = serverClearing ? BASELINES["server-clearing"](stretch) : undefined;
  try {
    return await simulate({ stretch, tariff, cadence, policy, afterwards, onCall: watch?.(stretch, policy) });
  } finally {
    await policy.close();
  }
}

/** What the stretches would have cost. Each starts with a new engine, as a compaction leaves nothing of the old view. */
export async function replay(stretches: readonly PreparedStretch[], options: ReplayOptions): Promise<Bill> {
  const bills: Bill[] = [];
  for (const stretch of stretches) bills.push(await replayOne(stretch, options));
  return sumBills(bills);
}
