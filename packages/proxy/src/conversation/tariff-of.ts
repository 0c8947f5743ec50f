import { DEFAULT_TARIFF, type Tariff, tariffFor } from "@contextclaw/core";
import { type Json, type ModelRequest, objectOf, objectsOf } from "@contextclaw/wire";

const HOUR = 3_600_000;
const HOUR_WRITE_PRICE = 2;

function markersIn(holder: Json): Json[] {
  const inner = [holder.system, holder.messages, holder.content].flatMap(objectsOf).flatMap(markersIn);
  return holder.cache_control ? [objectOf(holder.cache_control), ...inner] : inner;
}

/** The model's list prices, with the cache that this request asks for. */
export async function tariffOf({ body, model }: ModelRequest): Promise<Tariff> {
  const tariff = (await tariffFor(model)) ?? DEFAULT_TARIFF;
  if (body.prompt_cache_retention === "24h" && tariff.ttlMs > 0) return { ...tariff, ttlMs: 24 * HOUR };
  if (objectOf(body.prompt_cache_options).ttl === "12h" && tariff.ttlMs > 0) return { ...tariff, ttlMs: 12 * HOUR };
  // Any marker counts: taking a live cache for dead is the dear mistake.
  if (!markersIn(body).some((marker) => marker.ttl === "1h")) return tariff;
  return { ...tariff, ttlMs: HOUR, cacheWrite: tariff.input * HOUR_WRITE_PRICE };
}
