/** The cache plan and the clearing, as the AI SDK's providers take them. */
import type { CachePlan, ClearingPlan, ModelProfile } from "@contextclaw/core";
import { HOUR } from "@contextclaw/core";
import {
  CLEAR_TOOL_USES,
  clearingEdit,
  hasLongMarkers,
  type Json,
  MARKER,
  OPENAI_LONG_TTL,
  objectOf,
  openAiBreakpoint,
  openAiLongLifetime,
  setMarkers,
} from "@contextclaw/wire";
import type { CallParams } from "./dialect.ts";

type Holder = { providerOptions?: CallParams["providerOptions"] };

const withOptions = <T extends Holder>(holder: T, provider: string, options: Json): T => ({
  ...holder,
  providerOptions: { ...holder.providerOptions, [provider]: { ...holder.providerOptions?.[provider], ...options } },
});

const editsIn = ({ providerOptions }: CallParams): Json[] =>
  (objectOf(providerOptions?.anthropic?.contextManagement).edits as Json[] | undefined) ?? [];

/** What the provider can be asked for, and the long lifetime that the caller has asked for already. */
export function readCacheOptions(params: CallParams, provider: string, { markers }: ModelProfile) {
  const { mode, ttl } = objectOf(params.providerOptions?.openai?.promptCacheOptions);
  const takesMarkers = markers === "anthropic" ? /anthropic|gateway|openrouter/ : /^openai|gateway/;
  return {
    cacheTtlMs: hasLongMarkers([params, params.prompt.filter(({ role }) => role !== "system")])
      ? HOUR
      : openAiLongLifetime(ttl),
    can: {
      setLifetime: markers !== undefined && takesMarkers.test(provider) && mode !== "explicit",
      clear: provider.startsWith("anthropic") && editsIn(params).every(({ type }) => type !== CLEAR_TOOL_USES),
    },
  };
}

/** `plan.markers` count in the messages after the system prompt. */
export function withCachePlan(params: CallParams, { markers }: ModelProfile, plan: CachePlan): CallParams {
  const leading = params.prompt.findIndex(({ role }) => role !== "system");
  const [system, messages] = [params.prompt.slice(0, leading), params.prompt.slice(leading)];
  if (markers === "openai") {
    const promptCacheBreakpoint = openAiBreakpoint(plan.systemTtlMs);
    const marked = system.map((message) =>
      message === system.at(-1) && !message.providerOptions?.openai
        ? withOptions(message, "openai", { promptCacheBreakpoint })
        : message,
    );
    const promptCacheOptions = {
      ...objectOf(params.providerOptions?.openai?.promptCacheOptions),
      ttl: OPENAI_LONG_TTL,
    };
    return {
      ...(plan.ttlMs ? withOptions(params, "openai", { promptCacheOptions }) : params),
      prompt: [...marked, ...messages],
    };
  }
  // The call's own marker stands for one on its last block.
  const automatic = { providerOptions: params.providerOptions };
  const tools = (params.tools ?? []) as Holder[];
  const set = setMarkers<Holder>({ tools, system, messages: [...messages, automatic] }, plan, (item) =>
    withOptions(item, "anthropic", { cacheControl: MARKER }),
  );
  return {
    ...params,
    ...set.messages.at(-1),
    tools: params.tools && (set.tools as CallParams["tools"]),
    prompt: [...set.system, ...set.messages.slice(0, -1)] as CallParams["prompt"],
  };
}

export function withClearing(params: CallParams, clearing: ClearingPlan): CallParams {
  const { exclude_tools: excludeTools, ...edit } = clearingEdit(clearing);
  return withOptions(params, "anthropic", {
    contextManagement: { edits: [...editsIn(params), { ...edit, excludeTools }] },
  });
}
