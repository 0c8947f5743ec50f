import { createEngine, type Engine, type Settings, type Store } from "@contextclaw/core";
import { openStore } from "@contextclaw/core/store/open-store";
import { redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";
import { processState } from "./process-state.ts";

type Warn = (warning: string) => void;

/** A store and the one engine that works on it. */
interface Slot {
  store: Store;
  engine?: { settings: string; ready: Promise<Engine> };
}

const slots = processState("engines", () => new Map<string, Slot>());

function slotFor({ store, storeDir, quotaBytes, maxAgeDays }: Settings, onWarning: Warn): Slot {
  const options = { store, storeDir, quotaBytes, maxAgeDays };
  // A memory store must outlive a change of settings, or its pointers would die.
  const key = store === "memory" ? store : JSON.stringify(options);
  const slot = slots.get(key) ?? { store: openStore({ ...options, onWarning }) };
  slots.set(key, slot);
  return slot;
}

export const storeWith = (settings: Settings, onWarning: Warn): Store => slotFor(settings, onWarning).store;

/** A change of settings replaces the engine and keeps its store, which holds all that was decided. */
export function engineWith(settings: Settings, onWarning: Warn): Promise<Engine> {
  const slot = slotFor(settings, onWarning);
  const fingerprint = JSON.stringify(settings);
  if (slot.engine?.settings !== fingerprint) {
    const ready = createEngine({ ...settings, store: slot.store, redact: redactToolPayloadText, onWarning });
    slot.engine = { settings: fingerprint, ready };
  }
  return slot.engine.ready;
}

/** Lets go of every store but the one in memory, which has nowhere else to be. */
export async function closeEngines(): Promise<void> {
  const open = [...slots].filter(([key]) => key !== "memory");
  for (const [key] of open) slots.delete(key);
  await Promise.allSettled(
    open.map(async ([, { engine, store }]) => {
      await (await engine?.ready)?.close();
      await store.close();
    }),
  );
}
