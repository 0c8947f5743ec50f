/** Runs the engine on one model call, and writes all that it decided into the request. */
import { type Assembled, type AssembleRequest, findProfile, type ModelOverrides, type Report } from "@contextclaw/core";
import {
  abilitiesOf,
  asKeepAlive,
  asksForCache,
  CLEARING_BETA,
  keepingLifetime,
  longLifetimeOf,
  type ModelRequest,
  prefixOf,
  type WireHistory,
  withCachePlan,
  withClearing,
} from "@contextclaw/wire";
import type { Prepared } from "./serve.ts";

export interface CallToAssemble {
  request: ModelRequest;
  history: WireHistory;
  /** All that the engine is told besides. `can` limits what the request itself allows. */
  asked: Omit<AssembleRequest, "messages" | "prefix">;
  models: ModelOverrides | undefined;
}

export interface AssembledCall extends Pick<Prepared, "text" | "beta" | "plainText"> {
  report: Report;
  changesHistory: boolean;
  /** Where the plan changes how long the cache lives: how long it would have without. 0 is no cache. */
  clientTtlMs?: number;
  /** The body asks OpenAI for the long lifetime. Its usage does not tell those dearer writes apart. */
  writesLong: boolean;
  keepWarm?: { text: string; everyMs: number; times: number };
}

export async function assembleCall(
  engine: { assemble(request: AssembleRequest): Promise<Assembled> },
  { request, history, asked, models }: CallToAssemble,
): Promise<AssembledCall> {
  const { protocol } = request;
  const provider = asked.provider ?? request.provider;
  const profile = findProfile({ model: asked.model, provider }, models);
  const able = abilitiesOf(protocol, request.body, profile);
  const can = {
    ...protocol.can,
    setLifetime: able.setLifetime && asked.can?.setLifetime,
    keepWarm: able.keepWarm && asked.can?.keepWarm,
    clear: able.clear && asked.can?.clear,
  };
  const prefix = prefixOf(request.body, profile);
  const { messages, report, cache, clearing } = await engine.assemble({
    ...asked,
    provider,
    messages: history.messages,
    prefix,
    can,
  });

  const { natives, placeOf } = history.write(messages);
  const plain = request.withHistory(natives);
  // One native can be several items of the body's list.
  const markers = cache?.markers?.map((index) => natives.slice(0, placeOf(index) + 1).flat().length - 1);
  const plan = cache && keepingLifetime({ ...cache, markers }, asked.cacheTtlMs, () => longLifetimeOf(plain));
  const planned = plan && can.setLifetime ? withCachePlan(protocol, plain, profile, plan) : plain;
  const body = clearing ? withClearing(planned, clearing) : planned;
  const asksMore = Object.keys(body).some((field) => body[field] !== plain[field]);
  const isCached = profile.markers !== "anthropic" || asksForCache(request.body);
  const outlasts = cache?.systemTtlMs || cache?.keepWarm || (planned !== plain && !isCached);
  return {
    report,
    changesHistory: plain !== request.body,
    clientTtlMs: outlasts ? (isCached ? (asked.cacheTtlMs ?? profile.tariff.ttlMs) : 0) : undefined,
    writesLong: profile.markers === "openai" && longLifetimeOf(body) === (profile.tariff.longCache?.ttlMs ?? 0),
    text: request.print(body),
    beta: clearing && CLEARING_BETA,
    plainText: asksMore ? () => request.print(plain) ?? request.text : undefined,
    keepWarm: cache?.keepWarm && { ...cache.keepWarm, text: request.print(asKeepAlive(protocol, body)) ?? "" },
  };
}
