import { unescape as unescapePath } from "node:querystring";
import { blocksOf, HOUR, isRecallTool, isRecord, isToolCall, type ToolCall } from "@contextclaw/core";
import { anthropic } from "./anthropic.ts";
import { chat } from "./chat.ts";
import { type Projection, project } from "./dialect/project.ts";
import { gemini } from "./gemini.ts";
import { fieldOf, type Json, objectOf, objectsOf, parseObject, stringOf } from "./json.ts";
import { marksOnlySystemLong } from "./markers.ts";
import type { BodyParser } from "./parse-body.ts";
import type { Native, Protocol, WireMessage } from "./protocol.ts";
import { markPlaces, reprintJson } from "./reprint-json.ts";
import { responses } from "./responses.ts";

export interface ModelRequest {
  protocol: Protocol;
  text: string;
  /** Without its envelope, if it came in one. */
  body: Json;
  model: string | undefined;
  /** The cloud that resells the model, where the path tells. */
  provider: string | undefined;
  natives: Native[];
  recallTool: string | undefined;
  /** The provider holds the history, and the request has only what is new. */
  partial: boolean;
  withHistory(natives: Native[]): Json;
  /** The text of an edited copy of the body, or undefined if nothing in it changed. */
  print(edited: Json): string | undefined;
}

export interface WireHistory extends Projection<Native> {
  messages: WireMessage[];
  /** The call that each result answers. */
  calls: Map<WireMessage, ToolCall>;
}

/** Google names the model in the path. */
const modelIn = (path: string): string => /\/models\/(?!count-tokens:)([^:]+):\w+$/.exec(unescapePath(path))?.[1] ?? "";

/** Throws the reason if this is no request of the protocol. What `mask` hides is seen by nothing but the upstream. */
export function readModelRequest(
  protocol: Protocol,
  text: string,
  mask: (text: string) => string,
  path = "",
  parser?: BodyParser,
): ModelRequest {
  const masked = mask(text);
  const { body: whole, lengths } = parser?.parse(masked) ?? { body: parseObject(masked) };
  if (!whole) throw new Error("its body is not a JSON object");
  const envelope = protocol.envelopes?.find((field) => isRecord(whole[field]));
  const body = envelope ? objectOf(whole[envelope]) : whole;
  const wrapped = (edited: Json) => (envelope ? { ...whole, [envelope]: edited } : edited);
  const model = modelIn(path) || stringOf(whole.model ?? body.model);
  const spelled = (edited: Json[]) => protocol.forModel?.(edited, model) ?? edited;
  const given = body[protocol.field];
  const items = typeof body.input === "string" ? [{ role: "user", content: given }] : (given ?? (body.prompt && []));
  if (!Array.isArray(items) || !items.every(isRecord)) throw new Error(`its "${protocol.field}" is no list of objects`);
  for (const list of [items, body.tools, body.system]) markPlaces(list);
  const natives = protocol.group(items);
  return {
    protocol,
    text,
    body,
    model: model || undefined,
    provider: /rawPredict$/i.test(path) ? "google-vertex" : undefined,
    natives,
    recallTool: findRecallTool(body),
    partial: Boolean(body.previous_response_id || body.conversation || objectOf(body.thread).previous_message_id),
    withHistory: (edited) =>
      edited === natives ? body : { ...body, [protocol.field]: inNamespace(body, spelled(edited.flat())) },
    print: (edited) =>
      Object.keys(edited).every((field) => edited[field] === body[field])
        ? undefined
        : reprintJson(text, whole, wrapped(edited), masked === text ? lengths : undefined),
  };
}

/** `earlierCalls` are those that the provider holds, for a history that starts with their results. */
export function readWireHistory(protocol: Protocol, natives: Native[], earlierCalls: ToolCall[] = []): WireHistory {
  const projection = project(natives, protocol);
  const newest = new Map(earlierCalls.map((call) => [call.id, call]));
  const calls: WireHistory["calls"] = new Map();
  for (const message of projection.messages) {
    for (const call of blocksOf(message).filter(isToolCall)) newest.set(call.id, call);
    const call = message.toolCallId === undefined ? undefined : newest.get(message.toolCallId);
    if (!call) continue;
    message.toolName = call.name;
    calls.set(message, call);
  }
  return { ...projection, calls };
}

/** Codex groups the tools of an MCP server in a namespace, and Gemini all functions in one tool. */
const flatten = (tools: unknown): Json[] =>
  objectsOf(tools).flatMap((tool) => {
    const grouped = tool.type === "namespace" ? tool.tools : fieldOf(tool, "functionDeclarations");
    return grouped ? flatten(grouped) : [tool];
  });

const nameOf = (tool: Json): string => stringOf(tool.name ?? objectOf(tool.function).name);

/** The name under which the model can call the recall tool, if the request offers it. */
export function findRecallTool(body: Json): string | undefined {
  const loaded = objectsOf(body.input).flatMap((item) => flatten(item.tools));
  return [...flatten(body.tools), ...loaded].map(nameOf).find(isRecallTool);
}

/** Responses refuses a call that does not name its tool's namespace, and the engine's own calls know of none. */
function inNamespace(body: Json, items: Json[]): Json[] {
  const space = [body, ...objectsOf(body.input)]
    .flatMap(({ tools }) => objectsOf(tools))
    .find((tool) => tool.type === "namespace" && flatten(tool.tools).map(nameOf).some(isRecallTool));
  const lacksIt = (item: Json) => item.type === "function_call" && !item.namespace && isRecallTool(stringOf(item.name));
  return space ? items.map((item) => (lacksIt(item) ? { ...item, namespace: space.name } : item)) : items;
}

export const protocolFor = (method: string | undefined, path: string): Protocol | undefined =>
  method === "POST" ? [anthropic, chat, responses, gemini].find((protocol) => protocol.path.test(path)) : undefined;

function lifetimesIn(holder: Json): unknown[] {
  const markers = [holder.cache_control, holder.prompt_cache_breakpoint, holder.prompt_cache_options];
  const inner = [holder.messages, holder.input, holder.content, holder.output]
    .flatMap(objectsOf)
    .filter(({ role }) => role !== "system" && role !== "developer");
  return [
    holder.prompt_cache_retention,
    ...markers.map((marker) => objectOf(marker).ttl),
    ...inner.flatMap(lifetimesIn),
  ];
}

/**
 * The long cache lifetime that a request body asks for on its messages, in ms. Of several the longest counts, since it is the dearer
 * mistake to take a live cache for an expired one.
 */
export function longLifetimeOf(body: Json): number | undefined {
  if (marksOnlySystemLong(body)) return HOUR;
  const hours = [...new Set(lifetimesIn(body))].map((ttl) => Number(/^(\d+)h$/.exec(String(ttl))?.[1] ?? 0));
  return Math.max(...hours) * HOUR || undefined;
}
