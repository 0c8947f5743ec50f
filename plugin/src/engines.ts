import type { Engine, Settings } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { openStore, type Store } from "@contextclaw/store";
import { redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";
import { processState } from "./process-state.ts";

type Warn = (warning: string) => void;

interface Owned<T> {
  value: T;
  /** The copy of this module whose code it runs. */
  owner: symbol;
}

const THIS_COPY = Symbol();
const MEMORY = "memory";

/** By store: the store itself, and the one engine that works on it. */
const stores = processState("stores", () => new Map<string, Owned<Store>>());
const engines = processState("engines", () => new Map<string, Owned<Promise<Engine>> & { fingerprint: string }>());

const keyOf = ({ store, storeDir, quotaBytes, maxAgeDays }: Settings): string =>
  store === MEMORY ? MEMORY : JSON.stringify([store, storeDir, quotaBytes, maxAgeDays]);

export function storeWith(settings: Settings, onWarning: Warn): Store {
  const { store, storeDir, quotaBytes, maxAgeDays } = settings;
  const key = keyOf(settings);
  const owned = stores.get(key) ?? {
    value: openStore({ store, storeDir, quotaBytes, maxAgeDays, onWarning }),
    owner: THIS_COPY,
  };
  stores.set(key, owned);
  return owned.value;
}

/** A change of settings replaces the engine and keeps its store, which holds all that was decided. */
export function engineWith(settings: Settings, onWarning: Warn): Promise<Engine> {
  const key = keyOf(settings);
  const fingerprint = JSON.stringify(settings);
  const current = engines.get(key);
  if (current?.fingerprint === fingerprint) return current.value;
  const store = storeWith(settings, onWarning);
  const value = createEngine({ ...settings, store, redact: (text) => redactToolPayloadText(text), onWarning });
  engines.set(key, { value, fingerprint, owner: THIS_COPY });
  return value;
}

/**
 * The host deletes the files of a copy that it retires, so what that copy made could no longer load a module.
 * The store in memory stays: it loads none, and its items have nowhere else to be.
 */
export async function releaseEngines(): Promise<void> {
  const released = [...stores].filter(([key, { owner }]) => owner === THIS_COPY && key !== MEMORY);
  for (const [key] of released) stores.delete(key);
  for (const [key, { owner }] of engines) if (owner === THIS_COPY || !stores.has(key)) engines.delete(key);
  await Promise.allSettled(released.map(([, { value }]) => value.close()));
}
