import { ContextClawError } from "@contextclaw/core";
import { type FoundStore, findStores, hasStore } from "@contextclaw/insight";
import { defaultStoreDir, expandPath, isRedisUrl, locationOf, type StoreAddress } from "@contextclaw/store";

export const NO_STORE = "No store was found on this machine. Name one with --store-dir or --store.";

const inFolder = (storeDir: string): FoundStore => ({ store: "level", storeDir, location: storeDir });

function named({ store, storeDir }: StoreAddress): FoundStore | undefined {
  // An unset shell variable must not mean "every store".
  if (storeDir === "") throw new ContextClawError("INVALID_INPUT", "--store-dir is empty.");
  if (store === undefined) return storeDir === undefined ? undefined : inFolder(expandPath(storeDir));
  if (isRedisUrl(store)) return { store, location: locationOf(new URL(store)) };
  throw new ContextClawError(
    "INVALID_INPUT",
    "--store takes a redis:// or rediss:// URL. For a folder, use --store-dir.",
  );
}

/** The one that was named, or else all on this machine. */
export function existingStores(choice: StoreAddress): FoundStore[] {
  const store = named(choice);
  if (store?.storeDir && !hasStore(store.storeDir))
    throw new ContextClawError("INVALID_INPUT", `There is no store at ${store.location}.`);
  return store ? [store] : findStores();
}

export function oneOf(stores: FoundStore[]): FoundStore {
  if (stores.length === 1 && stores[0]) return stores[0];
  const several = `Choose a store with --store-dir or --store: ${stores.map(({ location }) => location).join(", ")}.`;
  throw new ContextClawError("INVALID_INPUT", stores.length === 0 ? NO_STORE : several);
}

/** Where to write. It need not exist yet. */
export function targetStore(choice: StoreAddress): FoundStore {
  const store = named(choice);
  const stores = store ? [store] : findStores();
  return stores.length === 0 ? inFolder(defaultStoreDir()) : oneOf(stores);
}
