import type { Engine, EngineOptions, Report, Tariff } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { openStore, type Store } from "@contextclaw/store";
import type { Cadence, Policy } from "./simulate.ts";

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
