import { ContextClawError } from "../errors.ts";
import { type Backend, WAIT_MS } from "./backend.ts";
import { levelBackend } from "./level/level-backend.ts";
import { defaultStoreDir, expandPath } from "./locations.ts";
import { memoryBackend } from "./memory-backend.ts";
import { redisBackend } from "./redis/redis-backend.ts";
import type { StoreOptions } from "./store.ts";

export const isRedisUrl = (text: string): boolean => /^rediss?:\/\//.test(text);

export function openBackend({ store = "level", storeDir, waitMs = WAIT_MS }: StoreOptions): Backend {
  if (store === "memory") return memoryBackend();
  if (store === "level") return levelBackend(expandPath(storeDir ?? defaultStoreDir()), waitMs);
  if (isRedisUrl(store) && URL.canParse(store)) return redisBackend(new URL(store), waitMs);
  // The value is not repeated, as it may hold a password.
  throw new ContextClawError("INVALID_SETTING", 'store must be "level", "memory", or a redis:// or rediss:// URL.');
}
