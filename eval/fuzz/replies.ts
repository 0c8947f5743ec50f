/** The proxy's reading of a reply: what a model said comes back, however the events are framed and the bytes are cut. */
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { blocksOf, isToolCall, textOf } from "@contextclaw/core";
import { readReply } from "@contextclaw/proxy/testing/read-reply";
import * as fc from "fast-check";
import { awkwardText, chunkSizes, inChunks, jsonOf, soupOf, type Targets } from "./inputs.ts";

interface Said {
  pieces: string[];
  /** The JSON of a call's arguments, in pieces. */
  args: string[];
  input: number;
  output: number;
}

/** For each API: the events of a stream, and the body of the same reply in one piece. */
const APIS: Record<string, (said: Said) => { events: unknown[]; body: unknown }> = {
  "/messages"({ pieces, args, input, output }) {
    const call = { type: "tool_use", id: "c", name: "run", input: {} };
    const delta = (index: number, more: object) => ({ type: "content_block_delta", index, delta: more });
    return {
      events: [
        { type: "message_start", message: { usage: { input_tokens: input, output_tokens: 1 } } },
        { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
        ...pieces.map((text) => delta(0, { text })),
        { type: "content_block_start", index: 1, content_block: call },
        ...args.map((partial_json) => delta(1, { partial_json })),
        { type: "message_delta", usage: { output_tokens: output } },
        { type: "message_stop" },
      ],
      body: {
        content: [
          { type: "text", text: pieces.join("") },
          { ...call, input: JSON.parse(args.join("")) },
        ],
        usage: { input_tokens: input, output_tokens: output },
      },
    };
  },
  "/chat/completions"({ pieces, args, input, output }) {
    const usage = { prompt_tokens: input, completion_tokens: output };
    const call = (text: string) => ({
      tool_calls: [{ index: 0, id: "c", function: { name: "run", arguments: text } }],
    });
    const deltas = [...pieces.map((content) => ({ content })), ...args.map(call)];
    return {
      events: [...deltas.map((delta) => ({ choices: [{ index: 0, delta }] })), { choices: [], usage }, "[DONE]"],
      body: { choices: [{ message: { content: pieces.join(""), ...call(args.join("")) } }], usage },
    };
  },
  "/responses"({ pieces, args, input, output }) {
    const usage = { input_tokens: input, input_tokens_details: {}, output_tokens: output };
    const items = [
      { type: "message", role: "assistant", content: [{ type: "output_text", text: pieces.join("") }] },
      { type: "function_call", call_id: "c", name: "run", arguments: args.join("") },
    ];
    return {
      events: [
        ...items.map((item) => ({ type: "response.output_item.done", item })),
        { type: "response.completed", response: { usage } },
      ],
      body: { output: items, usage },
    };
  },
  ":streamGenerateContent"({ pieces, args, input, output }) {
    const parts = [
      ...pieces.map((text) => ({ text })),
      { functionCall: { name: "run", args: JSON.parse(args.join("")) } },
    ];
    const usageMetadata = { promptTokenCount: input, candidatesTokenCount: output };
    const events = [...parts.map((part) => ({ candidates: [{ content: { parts: [part] } }] })), { usageMetadata }];
    return { events, body: [...events] };
  },
};

const path = fc.constantFrom(...Object.keys(APIS));
const count = fc.integer({ min: 1, max: 1e6 });
const said: fc.Arbitrary<Said> = fc.record({
  pieces: fc.array(soupOf(["data: ", "[DONE]", "\n\n"], 4), { maxLength: 4 }),
  args: awkwardText.map((text) => JSON.stringify({ text }).match(/.{1,5}/gs) ?? []),
  input: count,
  output: count,
});

/** All that the standard for server-sent events leaves to the server. */
const framing = fc.record({
  start: fc.constantFrom("", "\n", "\ufeff", ": open\n\n"),
  before: fc.constantFrom("", "event: x\n", ": ping\n", "id: 1\nretry: 5\n"),
  field: fc.constantFrom("data: ", "data:"),
  indent: fc.constantFrom("", " "),
  end: fc.constantFrom("\n", "\r\n", "\r"),
});

function frame(events: unknown[], { start, before, field, indent, end }: Record<string, string>): string {
  const texts = events.map((event) => (event === "[DONE]" ? event : JSON.stringify(event, null, indent)));
  const framed = texts.map((text) => `${before}${field}${text.replaceAll("\n", `\n${field}`)}\n\n`);
  return `${start}${framed.join("")}`.replaceAll("\n", end ?? "");
}

const FIELDS = [
  ...["type", "index", "delta", "message", "usage", "content_block", "text", "partial_json", "choices", "content"],
  ...["tool_calls", "function", "arguments", "response", "item", "output", "role", "assistant", "input_tokens"],
  ...["tool_use", "tool_result", "function_call", "id", "candidates", "parts", "functionCall", "usageMetadata"],
];
const TYPES = ["message_start", "content_block_start", "content_block_delta", "response.output_item.done"];
const strayEvent = fc.tuple(fc.constantFrom(...TYPES), jsonOf(FIELDS)).map(([type, fields]) => ({ type, ...fields }));

export const REPLY_TARGETS: Targets = {
  "sse: a reply is read as it was said": fc.asyncProperty(
    fc.record({ path, said, framing: fc.option(framing), gzip: fc.boolean(), sizes: chunkSizes }),
    async ({ path, said, framing, gzip, sizes }) => {
      const { events = [], body } = APIS[path]?.(said) ?? {};
      const bytes = Buffer.from(framing ? frame(events, framing) : ` ${JSON.stringify(body)}`);
      const reports = await readReply(path, inChunks(gzip ? gzipSync(bytes) : bytes, sizes), gzip ? "gzip" : undefined);
      const read = reports.map(({ reply, problem }) => ({
        problem,
        text: textOf(reply),
        calls: blocksOf(reply).flatMap((block) => (isToolCall(block) ? [block.arguments] : [])),
        counts: [reply.usage?.input, reply.usage?.output],
      }));
      const { pieces, args, input, output } = said;
      assert.deepEqual(read, [
        { problem: undefined, text: pieces.join(""), calls: [JSON.parse(args.join(""))], counts: [input, output] },
      ]);
    },
  ),

  "sse: any events give one report, alike in any chunks": fc.asyncProperty(
    fc.record({ path, said, strays: fc.array(fc.tuple(fc.nat(), strayEvent)), framing, sizes: chunkSizes }),
    async ({ path, said, strays, framing, sizes }) => {
      const { events = [] } = APIS[path]?.(said) ?? {};
      for (const [at, event] of strays) events.splice(at % (events.length + 1), 0, event);
      const bytes = Buffer.from(frame(events, framing));
      const whole = await readReply(path, [bytes]);
      assert.equal(whole.length, 1);
      assert.deepEqual(await readReply(path, inChunks(bytes, sizes)), whole);
    },
  ),
};
