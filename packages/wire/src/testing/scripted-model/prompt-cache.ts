import { createHash } from "node:crypto";
import { canonical, type Json, type ScriptedUsage } from "./protocol.ts";

/** A prefix cache that never expires, at four characters to a token. */
export function createPromptCache(): (parts: Json[]) => Pick<ScriptedUsage, "cacheRead" | "cacheWrite"> {
  const prefixes = new Set<string>();
  return (parts) => {
    const hash = createHash("sha1");
    const usage = { cacheRead: 0, cacheWrite: 0 };
    for (const text of parts.map(canonical)) {
      const prefix = hash.update(text).copy().digest("base64");
      usage[prefixes.has(prefix) ? "cacheRead" : "cacheWrite"] += Math.ceil(text.length / 4);
      prefixes.add(prefix);
    }
    return usage;
  };
}
