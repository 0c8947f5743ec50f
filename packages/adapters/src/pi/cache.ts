/** The cache plan and the clearing in pi's requests. A hook cannot try again, so only Anthropic's own API is asked. */
import { findProfile, type ModelOverrides } from "@contextclaw/core";
import { CLEARING_BETA, type Json, protocolFor, stringOf, withCachePlan, withClearing } from "@contextclaw/wire";
import type { Prepared } from "../bridge.ts";
import type { PiModel } from "./pi-types.ts";

export function cacheOptions(model: PiModel, onSubscription: boolean, models: ModelOverrides | undefined) {
  const { tariff } = findProfile({ model: model.id, provider: model.provider }, models);
  // On a subscription pi also renames its tools, so a clearing could not spare any by name.
  const mayAsk = model.provider === "anthropic" && model.api === "anthropic-messages" && !onSubscription;
  const takesLong = model.compat?.supportsLongCacheRetention !== false;
  const asksLong = takesLong && process.env.PI_CACHE_RETENTION === "long";
  return {
    cacheTtlMs: asksLong ? tariff.longCache?.ttlMs : undefined,
    can: { setLifetime: mayAsk && takesLong, clear: mayAsk },
  };
}

/** A subscription's token can also be given as a key, and then only the request shows it. */
export const usesSubscription = ({ betas }: Json): boolean => String(betas).includes("oauth-");

/** pi places the markers itself. `payload` is what it hands to Anthropic's SDK, which takes the betas as a field. */
export function carryOut(payload: Json, { cache, clearing }: Omit<Prepared<unknown>, "messages">): Json {
  const protocol = protocolFor("POST", "/v1/messages");
  const profile = findProfile({ model: stringOf(payload.model), provider: "anthropic" });
  const planned = cache && protocol ? withCachePlan(protocol, payload, profile, { ...cache, markers: [] }) : payload;
  if (!clearing) return planned;
  const betas = new Set([payload.betas ?? [], CLEARING_BETA].flat());
  return { ...withClearing(planned, clearing), betas: [...betas] };
}
