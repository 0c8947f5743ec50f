import type { Hash } from "node:crypto";
import {
  type Answer,
  halves,
  hashesOfStarts,
  type Json,
  namedEvent,
  type Protocol,
  plainText,
  unpaired,
} from "./protocol.ts";

const SIGNATURE_PREFIX = "c2NyaXB0";

const blocksIn = (content: Json): Json[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);

/** One entry per block, so that the several ways to spell the same prompt come out equal. */
function parts(body: Json): Json[] {
  const normal = (block: Json) =>
    block.type === "tool_result" ? { ...block, content: blocksIn(block.content), is_error: !!block.is_error } : block;
  return [
    ...(body.tools ?? []).map((block: Json) => ({ role: "tools", block })),
    ...blocksIn(body.system).map((block) => ({ role: "system", block })),
    ...body.messages.flatMap(({ role, content }: Json) =>
      blocksIn(content).map((block) => ({ role, block: normal(block) })),
    ),
  ];
}

/** For each part, and for the reply, the hash of what its thinking is bound to. */
const boundTo = (all: Json[], bindThinking: boolean) => {
  const hashes = hashesOfStarts(bindThinking ? all : []);
  return (at: number) => hashes[bindThinking ? at : 0] as Hash;
};

const sign = (thinking: string, preceding: Hash): string =>
  SIGNATURE_PREFIX + preceding.copy().update(thinking).digest("hex");

function blockFault({ block }: Json, at: number, preceding: Hash, bindThinking: boolean): string | undefined {
  if (block.type === "text" && !block.text) return "text content blocks must be non-empty";
  if (block.type !== "thinking") return undefined;
  // Unbound, a signature that a test made up is let through.
  if (!bindThinking && !block.signature?.startsWith(SIGNATURE_PREFIX)) return undefined;
  if (block.signature === sign(block.thinking, preceding)) return undefined;
  return `Invalid \`signature\` in \`thinking\` block: it, or what precedes it, was changed (part ${at})`;
}

function markerFault(body: Json): string | undefined {
  const blocks = [...parts(body).map(({ block }) => block), body];
  const ttls = blocks.flatMap(({ cache_control: marker }) => (marker ? (marker.ttl ?? "5m") : []));
  if (ttls.length > 4) return "A maximum of 4 blocks with cache_control may be provided";
  if (/5m.*1h/.test(ttls.join())) return "a ttl='1h' cache_control block must not come after a ttl='5m' one";
  return blocks.some((block) => block.type === "thinking" && block.cache_control)
    ? "thinking takes no cache_control"
    : undefined;
}

/** Each result must directly follow the reply that holds its call. */
function orderFault(all: Json[]): string | undefined {
  const said = all.filter(({ role }) => role === "user" || role === "assistant");
  if (said[0]?.role !== "user" || said[0].block.type === "tool_result") return "the first message must be the user's";
  const open = new Set<string>();
  for (const [at, { role, block }] of said.entries()) {
    const answers = block.type === "tool_result";
    const mustAnswer = open.size > 0 && (role === "user" || said[at - 1]?.role === "user");
    if (answers ? !open.delete(block.tool_use_id) : mustAnswer)
      return `part ${at} stands between a call and its result`;
    if (block.type === "tool_use") open.add(block.id);
  }
  return undefined;
}

/** Server-side clearing. It comes after the check of signatures, so it does not count as an edit. */
function asRead(body: Json): Json {
  const edit = body.context_management?.edits?.find(({ type }: Json) => type === "clear_tool_uses_20250919");
  const uses = parts(body).flatMap(({ block }) => (block.type === "tool_use" ? block : []));
  if (edit?.trigger?.type !== "tool_uses" || uses.length <= edit.trigger.value) return body;
  const cleared = uses
    .slice(0, Math.max(0, uses.length - edit.keep.value))
    .filter(({ name }) => !edit.exclude_tools?.includes(name));
  const clear = (block: Json) =>
    cleared.some(({ id }) => id === block.tool_use_id) ? { ...block, content: "[cleared]" } : block;
  return {
    ...body,
    messages: body.messages.map((message: Json) => ({ ...message, content: blocksIn(message.content).map(clear) })),
  };
}

const fault: Protocol["fault"] = ({ body, headers }, { bindThinking }) => {
  if (body.context_management && !headers["anthropic-beta"]?.includes("context-management-2025-06-27"))
    return "context_management: Extra inputs are not permitted";
  if (body.max_tokens === 0 && (body.stream || body.thinking?.type === "enabled"))
    return "max_tokens must be at least 1";
  if (body.messages.some(({ role, content }: Json) => content.length === 0 && role !== "system"))
    return "messages must have content";
  const all = parts(body);
  const preceding = boundTo(all, bindThinking);
  const ids = (type: string, key: string) => all.flatMap(({ block }) => (block.type === type ? block[key] : []));
  return (
    unpaired(ids("tool_use", "id"), ids("tool_result", "tool_use_id")) ??
    all.map((part, at) => blockFault(part, at, preceding(at), bindThinking)).find(Boolean) ??
    orderFault(all) ??
    markerFault(body)
  );
};

function whole({ serial, body, thinking, text, calls, usage, bindThinking }: Answer): Json {
  const content: Json[] = calls.map((call) => ({
    type: "tool_use",
    id: call.id,
    name: call.name,
    input: call.arguments,
  }));
  if (text) content.unshift({ type: "text", text });
  if (thinking) {
    content.unshift({
      type: "thinking",
      thinking,
      signature: sign(thinking, boundTo(parts(body), bindThinking)(parts(body).length)),
    });
  }
  return {
    id: `msg_${serial}`,
    type: "message",
    role: "assistant",
    model: body.model,
    content,
    stop_reason: calls.length > 0 ? "tool_use" : "end_turn",
    stop_sequence: null,
    usage: {
      input_tokens: usage.input,
      output_tokens: usage.output,
      cache_read_input_tokens: usage.cacheRead,
      cache_creation_input_tokens: usage.cacheWrite,
      ...(usage.cacheWrite1h && {
        cache_creation: {
          ephemeral_5m_input_tokens: usage.cacheWrite - usage.cacheWrite1h,
          ephemeral_1h_input_tokens: usage.cacheWrite1h,
        },
      }),
    },
  };
}

function streamed(block: Json): { start: Json; deltas: Json[] } {
  if (block.type === "text") {
    return { start: { ...block, text: "" }, deltas: halves(block.text).map((text) => ({ type: "text_delta", text })) };
  }
  if (block.type === "thinking") {
    const deltas = halves(block.thinking).map((thinking) => ({ type: "thinking_delta", thinking }));
    return {
      start: { ...block, thinking: "", signature: "" },
      deltas: [...deltas, { type: "signature_delta", signature: block.signature }],
    };
  }
  const deltas = halves(JSON.stringify(block.input)).map((json) => ({ type: "input_json_delta", partial_json: json }));
  return { start: { ...block, input: {} }, deltas };
}

function events(answer: Answer): string[] {
  const { content, stop_reason, usage, ...message } = whole(answer);
  const opening = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 0 } };
  return [
    { type: "message_start", message: opening },
    ...content
      .map(streamed)
      .flatMap(({ start, deltas }: Json, index: number) => [
        { type: "content_block_start", index, content_block: start },
        ...deltas.map((delta: Json) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
    {
      type: "message_delta",
      delta: { stop_reason, stop_sequence: null },
      usage: { output_tokens: usage.output_tokens },
    },
    { type: "message_stop" },
  ].map(namedEvent);
}

export const anthropic: Protocol = {
  name: "anthropic",
  path: /\/messages$|\/claude[^/]*:(?:streamR|r)awPredict$/,
  callPrefix: "toolu",
  parts,
  results: (body) => parts(body).flatMap(({ block }) => (block.type === "tool_result" ? plainText(block.content) : [])),
  fault,
  asRead,
  whole,
  events,
};
