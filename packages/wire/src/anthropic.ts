import { blocksOf, isToolCall, textOf } from "@contextclaw/core";
import { eachNoteIn, splitNotes, withNotes } from "./client-notes.ts";
import { blockPart, contentParts, type Spelling, spellContent } from "./content-parts.ts";
import { callPart, type Part, thinkingPart } from "./dialect/parts.ts";
import type { Mapped } from "./dialect/project.ts";
import { type Json, objectOf, objectsOf, parseObject, stringOf } from "./json.ts";
import type { Collector, Fillable, Protocol } from "./protocol.ts";
import { withLaterUsage } from "./usage.ts";

const spelling: Spelling = {
  textType: "text",
  imageIn(block) {
    const { type, data, media_type } = objectOf(block.source);
    if (block.type !== "image" || type !== "base64") return undefined;
    return { type: "image", data: stringOf(data), mimeType: stringOf(media_type) };
  },
  spellImage: ({ data, mimeType }) => ({ type: "image", source: { type: "base64", media_type: mimeType, data } }),
};

const asText = (text: string): Json => ({ type: "text", text });

function partOf(block: Json, at: number): Part {
  const path = ["content", at];
  if (block.type === "tool_use") {
    const call = { id: stringOf(block.id), name: stringOf(block.name), arguments: objectOf(block.input) };
    return callPart(call, [[...path, "input"]]);
  }
  if (block.type === "thinking") return thinkingPart(stringOf(block.thinking), stringOf(block.signature), path, asText);
  if (block.type === "redacted_thinking") return thinkingPart("", stringOf(block.data), path, asText);
  return blockPart(block, path, spelling);
}

function resultOf(block: Json, index: number, at: number): Mapped & Fillable {
  const { parts, notes } = splitNotes(contentParts(block.content, ["content", at, "content"], spelling));
  return {
    role: "toolResult",
    toolCallId: stringOf(block.tool_use_id),
    isError: block.is_error === true,
    ...(notes && { notes: eachNoteIn(notes) }),
    parts,
    holder: ["content", at],
    fill: ({ content, isError }) => [
      {
        path: [index, "content", at, "content"],
        value: spellContent(withNotes(content, notes), block.content, spelling),
      },
      ...(isError ? [{ path: [index, "content", at, "is_error"], value: true }] : []),
    ],
  };
}

function collect(): Collector {
  let message: Json = {};
  const blocks = new Map<unknown, Json>();
  return {
    add(event) {
      if (event.type === "message_start") message = objectOf(event.message);
      if (event.type === "content_block_start") blocks.set(event.index, objectOf(event.content_block));
      if (event.type === "message_delta") message.usage = withLaterUsage(message.usage, event.usage);
      const block = event.type === "content_block_delta" && blocks.get(event.index);
      for (const field of ["text", "thinking", "signature", "partial_json"]) {
        const more = objectOf(event.delta)[field];
        if (block && typeof more === "string") block[field] = stringOf(block[field]) + more;
      }
      return event.type === "message_stop";
    },
    body: () => ({
      ...message,
      content: [...blocks.values()].map((block) => ({
        ...block,
        input: parseObject(stringOf(block.partial_json)) ?? block.input,
      })),
    }),
  };
}

export const anthropic: Protocol = {
  api: "anthropic-messages",
  // Not OpenAI's /threads/ID/messages. The other is Vertex's, where other makers' models have other formats.
  path: /(?<!\/threads\/[^/]+)\/messages$|\/models\/claude[^/]*:(?:streamR|r)awPredict$/,
  field: "messages",
  can: { drop: true, insert: true, fold: true },
  group: (items) => items,
  read(native, index) {
    const { role, content } = objectOf(native);
    if (!Array.isArray(content)) return [{ role: stringOf(role), parts: contentParts(content, ["content"], spelling) }];
    const blocks = objectsOf(content);
    const results = blocks.flatMap((block, at) => (block.type === "tool_result" ? resultOf(block, index, at) : []));
    const parts = blocks.flatMap((block, at) => (block.type === "tool_result" ? [] : partOf(block, at)));
    if (results.length === 0) return [{ role: stringOf(role), parts }];
    // Text beside results is a client's reminder. It does not start a user turn, where thinking could be dropped.
    return parts.length > 0 ? [...results, { role: "custom", parts }] : results;
  },
  inserted(message) {
    const calls = blocksOf(message).filter(isToolCall);
    const uses = calls.map(({ id, name, arguments: input }) => ({ type: "tool_use", id, name, input }));
    if (uses.length > 0) return [{ role: "assistant", content: uses }];
    const result = { type: "tool_result", tool_use_id: message.toolCallId, content: textOf(message) };
    return [{ role: "user", content: [result] }];
  },
  rebuild(edited) {
    const { content } = objectOf(edited);
    return stringOf(content) || objectsOf(content).length > 0 ? edited : undefined;
  },
  collect,
  replyIn: (body) => ({ role: "assistant", content: body.content }),
};
