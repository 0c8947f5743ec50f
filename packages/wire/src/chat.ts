import { blocksOf, isToolCall, THINKING_PLACEHOLDER, textOf } from "@contextclaw/core";
import { contentParts, type Spelling, spellContent, textCallPart } from "./content-parts.ts";
import { type Part, thinkingPart } from "./dialect/parts.ts";
import { type Json, objectOf, objectsOf, stringOf } from "./json.ts";
import type { Collector, Filling, Protocol } from "./protocol.ts";
import { hasCounts, withLaterUsage } from "./usage.ts";

/** A tool message holds only text, so an image could never be recalled. The engine is not shown any. */
const spelling: Spelling = {
  textType: "text",
  imageIn: () => undefined,
  spellImage: () => ({ type: "text", text: "[An image cannot be returned over this API.]" }),
};

/** Where gateways carry Claude's signed thinking. */
const SIGNED_THINKING = ["reasoning_details", "thinking_blocks"];

const thinkingParts = (message: Json): Part[] =>
  SIGNED_THINKING.filter((field) => objectsOf(message[field]).length > 0).map((field) =>
    thinkingPart("", JSON.stringify(message[field]), [field]),
  );

function callOf(call: Json, at: number): Part {
  const kind = call.custom ? "custom" : "function";
  return textCallPart(call.id, objectOf(call[kind]), ["tool_calls", at, kind]);
}

/** Moonshot has it in the choice, and Groq in a field of its own. */
const usageIn = (body: Json): unknown =>
  [body, ...objectsOf(body.choices), objectOf(body.x_groq)].map(({ usage }) => usage).find(hasCounts) ?? body.usage;

function collect(): Collector {
  const head: Json = {};
  const calls = new Map<unknown, { id: string; function: { name: string; arguments: string } }>();
  let content = "";
  return {
    add(event) {
      for (const field of ["id", "model"]) if (event[field]) head[field] = event[field];
      head.usage = withLaterUsage(head.usage, usageIn(event));
      const delta = objectOf(objectsOf(event.choices).find((choice) => !choice.index)?.delta);
      content += stringOf(delta.content);
      for (const piece of objectsOf(delta.tool_calls)) {
        const call = calls.get(piece.index ?? piece.id) ?? { id: "", function: { name: "", arguments: "" } };
        calls.set(piece.index ?? piece.id, call);
        call.id ||= stringOf(piece.id);
        call.function.name ||= stringOf(objectOf(piece.function).name);
        call.function.arguments += stringOf(objectOf(piece.function).arguments);
      }
      return false;
    },
    body: () => ({ ...head, choices: [{ message: { content, tool_calls: [...calls.values()] } }] }),
  };
}

export const chat: Protocol = {
  api: "openai-completions",
  path: /\/chat\/completions$/,
  field: "messages",
  can: { drop: true, insert: true, fold: true },
  group: (items) => items,
  read(native, index) {
    const message = objectOf(native);
    const parts = contentParts(message.content, ["content"], spelling);
    if (message.role !== "tool") {
      const calls = objectsOf(message.tool_calls).map(callOf);
      return [{ role: stringOf(message.role), parts: [...thinkingParts(message), ...parts, ...calls] }];
    }
    const fill = ({ content }: Filling) => [
      { path: [index, "content"], value: spellContent(content, message.content, spelling) },
    ];
    return [{ role: "toolResult", toolCallId: stringOf(message.tool_call_id), isError: false, parts, fill }];
  },
  inserted(message, next) {
    const calls = blocksOf(message)
      .filter(isToolCall)
      .map(({ id, name, arguments: input }) => ({
        id,
        type: "function",
        function: { name, arguments: JSON.stringify(input) },
      }));
    // DeepSeek and Kimi refuse a call without reasoning where the model's own calls have it.
    const reasoning = objectOf(next).reasoning_content ? { reasoning_content: THINKING_PLACEHOLDER } : {};
    if (calls.length > 0) return [{ role: "assistant", content: null, ...reasoning, tool_calls: calls }];
    return [{ role: "tool", tool_call_id: message.toolCallId, content: textOf(message) }];
  },
  collect,
  usageIn,
  replyIn: (body) => ({ ...objectOf(objectsOf(body.choices)[0]?.message), role: "assistant" }),
};
