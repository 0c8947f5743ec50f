import { hash, randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";

/** Random tokens, each good for `lifetimeMs` or else for good. They are looked up by hash, so timing tells nothing. */
export function createTokens(lifetimeMs?: number) {
  const issued = new LRUCache<string, number>({ max: 1000 });
  return {
    issue(): string {
      const token = randomBytes(18).toString("base64url");
      issued.set(hash("sha256", token), Date.now() + (lifetimeMs ?? Number.POSITIVE_INFINITY));
      return token;
    },
    accepts: (query: URLSearchParams): boolean =>
      (issued.get(hash("sha256", query.get("token") ?? "")) ?? 0) > Date.now(),
  };
}
