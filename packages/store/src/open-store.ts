import { ContextClawError } from "@contextclaw/core";
import { backedStore } from "./backed-store.ts";
import { type Backend, WAIT_MS } from "./backend.ts";
import { levelBackend } from "./level/level-backend.ts";
import { defaultStoreDir, expandPath } from "./locations.ts";
import { memoryBackend } from "./memory-backend.ts";
import { redisBackend } from "./redis/redis-backend.ts";
import { isRedisUrl } from "./redis/url.ts";
import type { Store, StoreOptions } from "./store.ts";

export function openBackend({ store = "level", storeDir, waitMs = WAIT_MS }: StoreOptions): Backend {
  if (store === "memory") return memoryBackend();
  if (store === "level") return levelBackend(expandPath(storeDir ?? defaultStoreDir()), waitMs);
  if (isRedisUrl(store)) return redisBackend(new URL(store), waitMs);
  // The value is not repeated, as it may hold a password.
  throw new ContextClawError("INVALID_SETTING", 'store must be "level", "memory", or a redis:// or rediss:// URL.');
}

/** For one job: opens, works and lets go. */
export async function withBackend<T>(options: StoreOptions, work: (backend: Backend) => Promise<T>): Promise<T> {
  const backend = openBackend(options);
  try {
    return await work(backend);
  } finally {
    await backend.close();
  }
}

/** Touches nothing until the first call, and creates or collects nothing until the first write. */
export const openStore = (options: StoreOptions = {}): Store => backedStore(openBackend(options), options);
