/** What a request's body asks of the provider besides its history: the cache plan, the clearing, and a keep-alive. */
import { type CachePlan, type ClearingPlan, HOUR, type ModelProfile } from "@contextclaw/core";
import { fieldOf, type Json, objectOf, objectsOf, stringOf } from "./json.ts";
import { hasMarkers, MARKER, marksOnlySystemLong, setMarkers, withLastBlock } from "./markers.ts";
import type { Protocol } from "./protocol.ts";

/** OpenAI's long lifetime. */
export const OPENAI_LONG_TTL = "12h";
export const CLEARING_BETA = "context-management-2025-06-27";
export const CLEAR_TOOL_USES = "clear_tool_uses_20250919";

/** The lifetime that a caller has asked OpenAI for, if it is the long one. */
export const openAiLongLifetime = (ttl: unknown): number | undefined =>
  ttl === OPENAI_LONG_TTL ? 12 * HOUR : undefined;
export const openAiBreakpoint = (ttlMs?: number) => ({ mode: "explicit", ...(ttlMs && { ttl: OPENAI_LONG_TTL }) });

const isAnthropic = ({ api }: Protocol): boolean => api === "anthropic-messages";
const isSystem = ({ role }: Json): boolean => role === "system" || role === "developer";
const systemLength = (items: Json[]): number =>
  items.every(isSystem) ? items.length : items.findIndex((item) => !isSystem(item));
const editsIn = (body: Json): Json[] => objectsOf(objectOf(body.context_management).edits);

/** Claude Code opens its system prompt with a block that changes on each request, and that is no part of the prompt. */
const BILLING_BLOCK = /^x-anthropic-billing-header:/;

/** All outside the history that the cache depends on. */
export function prefixOf(body: Json, { lateInstructions }: ModelProfile): string {
  const system = Array.isArray(body.system)
    ? objectsOf(body.system).map(({ text }) => stringOf(text))
    : [stringOf(body.system)];
  const tools = objectsOf(body.tools).flatMap(({ cache_control: _marker, ...tool }) =>
    tool.defer_loading ? [] : tool,
  );
  const instructions = lateInstructions ? "" : body.instructions;
  const google = ["systemInstruction", "cachedContent"].flatMap((name) => fieldOf(body, name) ?? []);
  return JSON.stringify([tools, system.filter((text) => !BILLING_BLOCK.test(text)), instructions, ...google]);
}

export const asksForCache = (body: Json): boolean => hasMarkers([body, body.tools, body.system, body.messages]);

/** What can be asked for in this request. A request with no tools and no markers is seldom sent again, so it gets none. */
export function abilitiesOf(protocol: Protocol, body: Json, { markers }: ModelProfile) {
  const isMarked = asksForCache(body);
  const isAgent = objectsOf(body.tools).length > 0;
  const options = objectOf(body.prompt_cache_options);
  if (markers === "openai" && protocol.api.startsWith("openai"))
    return {
      setLifetime: isAgent && Array.isArray(body[protocol.field]) && options.mode !== "explicit",
      keepWarm: protocol.field === "input",
      clear: false,
    };
  if (markers !== "anthropic") return { setLifetime: false, keepWarm: false, clear: false };
  // Only a gateway that the client itself sends markers to is known to take them in another protocol.
  if (!isAnthropic(protocol)) return { setLifetime: isMarked, keepWarm: false, clear: false };
  const needsOutput =
    objectOf(body.thinking).type === "enabled" ||
    objectOf(body.output_config).format !== undefined ||
    /^(any|tool)$/.test(stringOf(objectOf(body.tool_choice).type));
  const clear = editsIn(body).every(({ type }) => type !== CLEAR_TOOL_USES);
  // On Vertex, whose bodies name a version, it is the path that asks for a stream, and a keep-alive cannot be one.
  const mayBeEmpty = !needsOutput && !(body.anthropic_version && body.stream);
  return { setLifetime: isMarked || isAgent, keepWarm: (isMarked || isAgent) && mayBeEmpty, clear };
}

function markAnthropic(item: Json): Json | undefined {
  if (!item.role) return item.defer_loading || item.text === "" ? undefined : { ...item, cache_control: MARKER };
  const content = withLastBlock(item.content, { cache_control: MARKER });
  return content && { ...item, content };
}

/** The same list if nothing in it changed, so that it keeps its spelling. */
const ifChanged = (before: Json[], after: Json[], field: string): Json =>
  after.every((item, at) => item === before[at]) ? {} : { [field]: after };

function withAnthropicMarkers(protocol: Protocol, body: Json, plan: CachePlan): Json {
  const [tools, listed] = [objectsOf(body.tools), objectsOf(body[protocol.field])];
  const own = typeof body.system === "string" ? [{ type: "text", text: body.system }] : objectsOf(body.system);
  const leading = systemLength(listed);
  // The request's own marker stands for one on its last block.
  const automatic = { cache_control: body.cache_control };
  const set = setMarkers(
    { tools, system: [...own, ...listed.slice(0, leading)], messages: [...listed.slice(leading), automatic] },
    {
      ...plan,
      ...(marksOnlySystemLong(body) && { ttlMs: HOUR }),
      markers: plan.markers?.map((index) => index - leading),
    },
    isAnthropic(protocol) ? markAnthropic : () => undefined,
  );
  const messages = [...set.system.slice(own.length), ...set.messages.slice(0, -1)];
  return {
    ...body,
    ...ifChanged(tools, set.tools, "tools"),
    ...ifChanged(own, set.system.slice(0, own.length), "system"),
    ...ifChanged(listed, messages, protocol.field),
    ...(body.cache_control ? set.messages.at(-1) : {}),
  };
}

/** OpenAI marks the end itself. It reads only at breakpoints, so without these a sweep would rewrite the system prompt too. */
function withOpenAiBreakpoints(protocol: Protocol, body: Json, plan: CachePlan, bindsReasoning: boolean): Json {
  // A breakpoint that comes or goes is an edit to all reasoning after it. Only the fold's stays put between sweeps.
  const wanted = plan.markers?.slice(bindsReasoning ? 2 : 1) ?? [];
  const listed = objectsOf(body[protocol.field]);
  const hasOwn = listed.some(({ content }) => objectsOf(content).some((block) => block.prompt_cache_breakpoint));
  const leading = systemLength(listed);
  const items = listed.map((item, index) => {
    const endsSystem = index === leading - 1;
    if (hasOwn || !(endsSystem || (wanted.includes(index) && item.role === "user"))) return item;
    const breakpoint = openAiBreakpoint(endsSystem ? plan.systemTtlMs : undefined);
    const textType = protocol.field === "input" ? "input_text" : "text";
    const content = withLastBlock(item.content, { prompt_cache_breakpoint: breakpoint }, textType);
    return content ? { ...item, content } : item;
  });
  const options = plan.ttlMs && {
    prompt_cache_options: { ...objectOf(body.prompt_cache_options), ttl: OPENAI_LONG_TTL },
  };
  return { ...body, ...ifChanged(listed, items, protocol.field), ...options };
}

/** `plan.markers` count in the body's own list of messages. */
export const withCachePlan = (protocol: Protocol, body: Json, profile: ModelProfile, plan: CachePlan): Json =>
  profile.markers === "openai"
    ? withOpenAiBreakpoints(protocol, body, plan, profile.staleThinking !== "kept")
    : withAnthropicMarkers(protocol, body, plan);

/** The trigger is always met, because the engine has already chosen the moment. */
export const clearingEdit = ({ keep, excludeTools }: ClearingPlan) => ({
  type: CLEAR_TOOL_USES,
  trigger: { type: "tool_uses", value: 1 },
  keep: { type: "tool_uses", value: keep },
  exclude_tools: excludeTools,
});

export const withClearing = (body: Json, clearing: ClearingPlan): Json => ({
  ...body,
  context_management: { ...objectOf(body.context_management), edits: [...editsIn(body), clearingEdit(clearing)] },
});

/** The same request, asking for no output. It renews the cache for the price of a read. */
export function asKeepAlive(protocol: Protocol, body: Json): Json {
  if (isAnthropic(protocol)) return { ...body, stream: false, max_tokens: 0 };
  const { stream_options: _options, ...rest } = body;
  return { ...rest, stream: false, prompt_cache_options: { ...objectOf(body.prompt_cache_options), prewarm: true } };
}
