/** The three provider APIs, as a client writes a request and a provider its reply. */
import { type createMeter, type Image, type NumberedReply, SYSTEM } from "./script.ts";

type Usage = ReturnType<ReturnType<typeof createMeter>>;

export interface Wire {
  path: string;
  request(model: string, tools: string[], history: object[]): object;
  user(text: string, image?: Image): object;
  /** What a reply adds to the client's history. */
  said(reply: NumberedReply): object[];
  response(reply: NumberedReply, usage: Usage): object;
  results(calls: NumberedReply["calls"]): object[];
}

const parameters = { type: "object" };
const dataUrl = ({ data, mimeType }: Image) => `data:${mimeType};base64,${data}`;
const promptTokens = ({ input, cacheRead, cacheWrite }: Usage) => input + cacheRead + cacheWrite;

const imageBlock = ({ data, mimeType }: Image) => ({
  type: "image",
  source: { type: "base64", media_type: mimeType, data },
});

const blocksOf = ({ thinking, text, calls }: NumberedReply) => [
  ...(thinking ? [{ type: "thinking", thinking: thinking.text, signature: thinking.signature }] : []),
  ...(text ? [{ type: "text", text }] : []),
  ...calls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: args })),
];

export const anthropic: Wire = {
  path: "/v1/messages",
  request(model, tools, history) {
    // The cache mark moves to the newest block, as in Claude Code.
    const messages = structuredClone(history) as { content: object[] }[];
    Object.assign(messages.at(-1).content.at(-1), { cache_control: { type: "ephemeral" } });
    const offered = tools.map((name) => ({ name, input_schema: parameters }));
    return { model, max_tokens: 1024, system: SYSTEM, tools: offered, messages };
  },
  user: (text, image) => ({ role: "user", content: [{ type: "text", text }, ...(image ? [imageBlock(image)] : [])] }),
  said: (reply) => [{ role: "assistant", content: blocksOf(reply) }],
  response: (reply, usage) => ({
    id: `msg_${reply.n}`,
    type: "message",
    role: "assistant",
    content: blocksOf(reply),
    stop_reason: reply.calls.length > 0 ? "tool_use" : "end_turn",
    usage: {
      input_tokens: usage.input,
      cache_read_input_tokens: usage.cacheRead,
      cache_creation_input_tokens: usage.cacheWrite,
      output_tokens: usage.output,
    },
  }),
  results: (calls) => [
    {
      role: "user",
      content: calls.map(({ id, output, failed }) => ({
        type: "tool_result",
        tool_use_id: id,
        content: typeof output === "string" ? output : [imageBlock(output)],
        ...(failed && { is_error: true }),
      })),
    },
  ],
};

export const chatCompletions: Wire = {
  path: "/v1/chat/completions",
  request: (model, tools, history) => ({
    model,
    tools: tools.map((name) => ({ type: "function", function: { name, parameters } })),
    messages: [{ role: "system", content: SYSTEM }, ...history],
  }),
  user: (text, image) => ({
    role: "user",
    content: image
      ? [
          { type: "text", text },
          { type: "image_url", image_url: { url: dataUrl(image) } },
        ]
      : text,
  }),
  said({ text = null, calls }) {
    const tool_calls = calls.map(({ id, name, args }) => ({
      id,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    }));
    return [{ role: "assistant", content: text, ...(calls.length > 0 && { tool_calls }) }];
  },
  response: (reply, usage) => ({
    id: `chatcmpl_${reply.n}`,
    object: "chat.completion",
    choices: [{ index: 0, message: chatCompletions.said(reply)[0], finish_reason: reply.text ? "stop" : "tool_calls" }],
    usage: {
      prompt_tokens: promptTokens(usage),
      prompt_tokens_details: { cached_tokens: usage.cacheRead },
      completion_tokens: usage.output,
    },
  }),
  results: (calls) =>
    calls.map(({ id, output }) => ({
      role: "tool",
      tool_call_id: id,
      content: typeof output === "string" ? output : "This API takes no image in a result.",
    })),
};

const inputImage = (image: Image) => ({ type: "input_image", image_url: dataUrl(image) });

export const responses: Wire = {
  path: "/v1/responses",
  request: (model, tools, input) => ({
    model,
    store: false,
    instructions: SYSTEM,
    tools: tools.map((name) => ({ type: "function", name, parameters })),
    input,
  }),
  user: (text, image) => ({
    type: "message",
    role: "user",
    content: [{ type: "input_text", text }, ...(image ? [inputImage(image)] : [])],
  }),
  said: ({ n, thinking, text, calls }) => [
    ...(thinking ? [{ type: "reasoning", id: `rs_${n}`, summary: [], encrypted_content: thinking.signature }] : []),
    ...(text ? [{ type: "message", role: "assistant", content: [{ type: "output_text", text }] }] : []),
    ...calls.map(({ id, name, args }) => ({
      type: "function_call",
      call_id: id,
      name,
      arguments: JSON.stringify(args),
    })),
  ],
  response: (reply, usage) => ({
    id: `resp_${reply.n}`,
    object: "response",
    status: "completed",
    output: responses.said(reply),
    usage: {
      input_tokens: promptTokens(usage),
      input_tokens_details: { cached_tokens: usage.cacheRead },
      output_tokens: usage.output,
    },
  }),
  results: (calls) =>
    calls.map(({ id, output }) => ({
      type: "function_call_output",
      call_id: id,
      output: typeof output === "string" ? output : [inputImage(output)],
    })),
};
