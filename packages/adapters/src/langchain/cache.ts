/** The cache plan and the clearing, as LangChain's chat models take them. */
import { type CachePlan, type ClearingPlan, HOUR, type ModelProfile } from "@contextclaw/core";
import {
  CLEARING_BETA,
  clearingEdit,
  hasLongMarkers,
  type Json,
  MARKER,
  OPENAI_LONG_TTL,
  objectOf,
  openAiBreakpoint,
  openAiLongLifetime,
  setMarkers,
  withLastBlock,
} from "@contextclaw/wire";
import type { BaseMessage } from "@langchain/core/messages";
import type { ModelRequest } from "langchain";
import { rebuild } from "./dialect.ts";

type Request = Pick<ModelRequest, "model" | "systemMessage" | "messages" | "tools" | "modelSettings">;

/** The call's options, wherever the caller has put them: on the model, on a binding of it, or on this request. */
function optionsOf({ model, modelSettings }: Pick<Request, "modelSettings"> & { model: unknown }): Json {
  const { bound, config, kwargs, defaultOptions, invocationKwargs, promptCacheOptions } = objectOf(model);
  const given = [
    bound ? optionsOf({ model: bound }) : {},
    invocationKwargs,
    defaultOptions,
    config,
    kwargs,
    modelSettings,
  ];
  return Object.assign(promptCacheOptions ? { promptCacheOptions } : {}, ...given);
}

const openAiOptionsOf = (request: Request): Json => objectOf(optionsOf(request).promptCacheOptions);
const markerOfTool = (tool: unknown): unknown => objectOf(objectOf(tool).extras ?? tool).cache_control;

/** What the model can be asked for, and the long lifetime that the caller has asked for already. */
export function readCacheOptions(request: Request, provider: string, { markers }: ModelProfile) {
  const { messages, model } = request;
  const { mode, ttl } = openAiOptionsOf(request);
  return {
    cacheTtlMs: hasLongMarkers([optionsOf(request), messages]) ? HOUR : openAiLongLifetime(ttl),
    can: {
      setLifetime:
        markers !== undefined && provider.includes(markers) && !provider.includes("azure") && mode !== "explicit",
      // It is a field of the model, which only a bare ChatAnthropic shows.
      clear: "contextManagement" in model && model.contextManagement === undefined,
    },
  };
}

function withContent<M extends BaseMessage>(message: M, content: unknown): M {
  return content === undefined || content === message.content ? message : rebuild({ content } as Partial<M>, message);
}

export function withCachePlan<R extends Request>(request: R, { markers }: ModelProfile, plan: CachePlan): R {
  const { systemMessage, messages, modelSettings, tools } = request;
  if (markers === "openai") {
    const breakpoint = openAiBreakpoint(plan.systemTtlMs);
    const options = plan.ttlMs && { promptCacheOptions: { ...openAiOptionsOf(request), ttl: OPENAI_LONG_TTL } };
    const hasOwn = JSON.stringify(systemMessage.content).includes('"prompt_cache_breakpoint":');
    const content = hasOwn ? undefined : withLastBlock(systemMessage.content, { prompt_cache_breakpoint: breakpoint });
    return {
      ...request,
      systemMessage: withContent(systemMessage, content),
      modelSettings: { ...modelSettings, ...options },
    };
  }
  const holderOf = ({ type, content }: BaseMessage): Json => ({ type, content });
  const [end, ...earlier] = plan.markers ?? [];
  // A tool message can take no marker, so the request's own stands for one at the end.
  const automatic = { cache_control: optionsOf(request).cache_control };
  const set = setMarkers<Json>(
    {
      tools: tools.map((tool) => ({
        type: "tool",
        cache_control: markerOfTool(tool),
      })),
      system: [holderOf(systemMessage)],
      messages: [...messages.map(holderOf), automatic],
    },
    // A tool's own marker cannot be made longer from here, and no longer one may follow it.
    {
      ...(tools.some(markerOfTool) ? {} : plan),
      markers: end === undefined ? [] : [messages.length, ...earlier],
    },
    (item) => {
      if (item === automatic) return { cache_control: MARKER };
      const content =
        item.type === "human" || item.type === "system"
          ? withLastBlock(item.content, { cache_control: MARKER })
          : undefined;
      return content && { ...item, content };
    },
  );
  return {
    ...request,
    systemMessage: withContent(systemMessage, set.system[0]?.content),
    messages: messages.map((message, at) => withContent(message, set.messages[at]?.content)),
    modelSettings: { ...modelSettings, ...set.messages.at(-1) },
  };
}

export function withClearing<R extends Request>(request: R, clearing: ClearingPlan): R {
  const { model, modelSettings } = request;
  const betas = [...((modelSettings?.betas as string[] | undefined) ?? []), CLEARING_BETA];
  const copy = Object.assign(Object.create(Object.getPrototypeOf(model)), model);
  copy.contextManagement = { edits: [clearingEdit(clearing)] };
  return { ...request, model: copy, modelSettings: { ...modelSettings, betas } };
}
