import { blocksOf, isToolCall, textOf } from "@contextclaw/core";
import { contentParts, type Spelling, spellContent, textCallPart } from "./content-parts.ts";
import { opaquePart, type Part, thinkingPart } from "./dialect/parts.ts";
import { type Json, objectOf, objectsOf, stringOf } from "./json.ts";
import type { Collector, Filling, Native, Protocol } from "./protocol.ts";

const spelling: Spelling = {
  textType: "input_text",
  imageIn(block) {
    const url = block.type === "input_image" ? stringOf(block.image_url) : "";
    const [head, mimeType] = /^data:(image\/[\w.+-]+);base64,/.exec(url) ?? [];
    return head && mimeType ? { type: "image", mimeType, data: url.slice(head.length) } : undefined;
  },
  spellImage: ({ mimeType, data }) => ({ type: "input_image", image_url: `data:${mimeType};base64,${data}` }),
};

const isFromModel = (item: Json): boolean =>
  item.role === "assistant" || /_call$|^reasoning$|^item_reference$/.test(stringOf(item.type));

/** The items of one reply stay together: it counts as one call, and nothing comes between reasoning and what follows. */
function group(items: Json[]): Native[] {
  const natives: Native[] = [];
  for (const item of items) {
    const last = natives.at(-1);
    if (!isFromModel(item)) natives.push(item);
    else if (Array.isArray(last)) last.push(item);
    else natives.push([item]);
  }
  return natives;
}

function replyParts(item: Json, at: number): Part[] {
  if (item.role === "assistant") return contentParts(item.content, [at, "content"], spelling);
  // An earlier release may have recorded that it was dropped, so a drop is ignored here too.
  if (item.type === "reasoning") return [{ ...thinkingPart("", stringOf(item.id), []), write: () => [] }];
  if (item.type !== "function_call" && item.type !== "custom_tool_call") return [opaquePart(item.type, item)];
  return [textCallPart(item.call_id, item, [at])];
}

function collect(): Collector {
  let response: Json = {};
  const items: unknown[] = [];
  return {
    add(event) {
      if (event.response) response = objectOf(event.response);
      if (event.type === "response.output_item.done") items.push(event.item);
      return event.type === "response.completed" || event.type === "response.incomplete";
    },
    body: () => (items.length > 0 ? { ...response, output: items } : response),
  };
}

export const responses: Protocol = {
  api: "openai-responses",
  path: /\/responses$/,
  field: "input",
  // The item that follows a reasoning item is refused without it.
  can: { drop: false, insert: true, fold: true },
  group,
  read(item, index) {
    if (Array.isArray(item)) return [{ role: "assistant", parts: item.flatMap(replyParts) }];
    if (item.role) return [{ role: stringOf(item.role), parts: contentParts(item.content, ["content"], spelling) }];
    if (item.type !== "function_call_output" && item.type !== "custom_tool_call_output") {
      return [{ role: "custom", parts: [opaquePart(item.type)] }];
    }
    const parts = contentParts(item.output, ["output"], spelling);
    const fill = ({ content }: Filling) => [
      { path: [index, "output"], value: spellContent(content, item.output, spelling) },
    ];
    return [{ role: "toolResult", toolCallId: stringOf(item.call_id), isError: false, parts, fill }];
  },
  inserted(message) {
    const calls = blocksOf(message).filter(isToolCall);
    if (calls.length === 0) {
      return [{ type: "function_call_output", call_id: message.toolCallId, output: textOf(message) }];
    }
    return calls.map(({ id, name, arguments: input }) => ({
      type: "function_call",
      call_id: id,
      name,
      arguments: JSON.stringify(input),
    }));
  },
  collect,
  replyIn: (body) => objectsOf(body.output),
};
