import { type Answer, halves, type Json, type Protocol, plainText, unpaired } from "./protocol.ts";

const resultsIn = (body: Json): Json[] => body.messages.filter((message: Json) => message.role === "tool");

/** Only the running turn is checked. */
const hasUnsignedCall = ({ messages }: Json): boolean =>
  messages
    .slice(messages.findLastIndex(({ role }: Json) => role === "user"))
    .some(({ tool_calls: calls }: Json) => calls && !calls[0].extra_content);

function whole({ serial, body, thinking, text, calls, usage, signCalls }: Answer): Json {
  const prompt = usage.input + usage.cacheRead + usage.cacheWrite;
  const toolCalls = calls.map(({ id, name, arguments: input }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
    ...(signCalls && { extra_content: { google: { thought_signature: `signed-${id}` } } }),
  }));
  const message = {
    role: "assistant",
    content: text ?? null,
    reasoning_content: thinking,
    tool_calls: calls.length > 0 ? toolCalls : undefined,
  };
  return {
    id: `chatcmpl-${serial}`,
    object: "chat.completion",
    created: 1,
    model: body.model,
    choices: [{ index: 0, message, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }],
    usage: {
      prompt_tokens: prompt,
      completion_tokens: usage.output,
      total_tokens: prompt + usage.output,
      prompt_tokens_details: { cached_tokens: usage.cacheRead },
    },
  };
}

function events(answer: Answer): string[] {
  const { choices, usage, ...head } = whole(answer);
  const [{ message, finish_reason }] = choices;
  const deltas = [
    { role: "assistant", content: "" },
    ...halves(answer.thinking ?? "").map((part) => ({ reasoning_content: part })),
    ...halves(answer.text ?? "").map((content) => ({ content })),
    ...(message.tool_calls ?? []).flatMap((call: Json, index: number) => [
      { tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: "" } }] },
      ...halves(call.function.arguments).map((part) => ({ tool_calls: [{ index, function: { arguments: part } }] })),
    ]),
  ];
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    // As at OpenAI, a stream reports usage only when asked to.
    ...(answer.body.stream_options?.include_usage ? [{ choices: [], usage }] : []),
  ].map((chunk) => JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk }));
  return [...chunks, "[DONE]"].map((data) => `data: ${data}\n\n`);
}

export const chat: Protocol = {
  name: "chat",
  path: /\/chat\/completions$/,
  callPrefix: "call",
  parts: (body) => [...(body.tools ?? []), ...body.messages],
  results: (body) => resultsIn(body).map((message) => plainText(message.content)),
  fault: ({ body }, { signCalls }) =>
    (signCalls && hasUnsignedCall(body) ? "Function call is missing a thought_signature" : undefined) ??
    unpaired(
      body.messages.flatMap((message: Json) => message.tool_calls ?? []).map((call: Json) => call.id),
      resultsIn(body).map((message) => message.tool_call_id),
    ),
  whole,
  events,
};
