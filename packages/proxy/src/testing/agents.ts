/** Tool loops on the official clients, which keep their own whole history as any client does. */
import Anthropic from "@anthropic-ai/sdk";
import { RECALL_TOOL } from "@contextclaw/core";
import type { Json } from "@contextclaw/wire/testing/scripted-model/protocol";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { RECALL_RECEIPT } from "../recall-receipt.ts";

export const KEY = "sk-test-0123456789abcdefghijklmnop";
export const RECALL = "mcp__contextclaw__contextclaw_recall";
export const PNG = Buffer.from(Array.from({ length: 3000 }, (_, at) => (at * 31) % 251)).toString("base64");
export const PROTOCOLS = ["anthropic", "chat", "responses", "gemini"] as const;

export const fileText = (path: string, lines = 220): string =>
  Array.from({ length: lines }, (_, at) => `export const value${at} = "line ${at} of ${path}, naïve ✓";`).join("\n");

export interface AgentOptions {
  protocol: (typeof PROTOCOLS)[number];
  url(): string;
  stream?: boolean;
  model?: string;
  offersRecall?: boolean;
  history?: Json[];
  /** Over Messages. */
  headers?: Record<string, string>;
  run?(name: string, input: Json): string | undefined;
}

interface Call {
  id: string;
  name: string;
  input: Json;
}

interface Dialogue {
  user(text: string, image: boolean): Json;
  ask(history: Json[], tools: Json[]): Promise<{ items: Json[]; calls: Call[] }>;
  results(results: { id: string; name: string; text: string }[]): Json[];
}

const DATA_URL = `data:image/png;base64,${PNG}`;

function withMovingMarker(history: Json[]): Json[] {
  const messages = structuredClone(history);
  messages.at(-1).content.at(-1).cache_control = { type: "ephemeral" };
  return messages;
}

const anthropic = ({ url, stream, headers, model = "claude-sonnet-4-6" }: AgentOptions): Dialogue => ({
  user: (text, image) => ({
    role: "user",
    content: [
      ...(image ? [{ type: "image", source: { type: "base64", media_type: "image/png", data: PNG } }] : []),
      { type: "text", text },
    ],
  }),
  async ask(history, offered) {
    const { messages } = new Anthropic({ baseURL: url(), apiKey: KEY, maxRetries: 0, defaultHeaders: headers });
    const tools = offered.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters }));
    const request = { model, max_tokens: 4096, system: "Be brief.", tools, messages: withMovingMarker(history) };
    const { content } = await (stream ? messages.stream(request).finalMessage() : messages.create(request));
    return { items: [{ role: "assistant", content }], calls: content.filter((block) => block.type === "tool_use") };
  },
  results: (results) => [
    { role: "user", content: results.map(({ id, text }) => ({ type: "tool_result", tool_use_id: id, content: text })) },
  ],
});

const openAi = (url: string) => new OpenAI({ baseURL: `${url}/v1`, apiKey: KEY, maxRetries: 0 });

const chat = ({ url, stream, model = "gpt-5" }: AgentOptions): Dialogue => ({
  user: (text, image) => ({
    role: "user",
    content: image
      ? [
          { type: "image_url", image_url: { url: DATA_URL } },
          { type: "text", text },
        ]
      : text,
  }),
  async ask(history, offered) {
    const { completions } = openAi(url()).chat;
    const tools = offered.map((tool) => ({ type: "function", function: tool }));
    const request: Json = { model, tools, messages: [{ role: "system", content: "Be brief." }, ...history] };
    const { choices }: Json = await (stream
      ? completions.stream({ ...request, stream_options: { include_usage: true } }).finalChatCompletion()
      : completions.create(request));
    const [{ message }] = choices;
    const calls = (message.tool_calls ?? []).map(({ id, function: { name, arguments: text } }: Json) => ({
      id,
      name,
      input: JSON.parse(text),
    }));
    return { items: [message], calls };
  },
  results: (results) => results.map(({ id, text }) => ({ role: "tool", tool_call_id: id, content: text })),
});

const responses = ({ url, stream, model = "gpt-5" }: AgentOptions): Dialogue => ({
  user: (text, image) => ({
    role: "user",
    content: [...(image ? [{ type: "input_image", image_url: DATA_URL }] : []), { type: "input_text", text }],
  }),
  async ask(input, offered) {
    const client = openAi(url()).responses;
    const request: Json = { model, store: false, input, tools: offered.map((tool) => ({ type: "function", ...tool })) };
    const { output }: Json = await (stream ? client.stream(request).finalResponse() : client.create(request));
    const calls = output
      .filter((item: Json) => item.type === "function_call")
      .map((item: Json) => ({ id: item.call_id, name: item.name, input: JSON.parse(item.arguments) }));
    return { items: output, calls };
  },
  results: (results) => results.map(({ id, text }) => ({ type: "function_call_output", call_id: id, output: text })),
});

/** As Google's own chat helper does, it keeps each chunk of a stream as a content of its own. */
const gemini = ({ url, stream, model = "gemini-3-pro-preview" }: AgentOptions): Dialogue => ({
  user: (text, image) => ({
    role: "user",
    parts: [...(image ? [{ inlineData: { mimeType: "image/png", data: PNG } }] : []), { text }],
  }),
  async ask(contents, offered) {
    const { models } = new GoogleGenAI({ vertexai: false, apiKey: KEY, httpOptions: { baseUrl: url() } });
    const functionDeclarations = offered.map(({ parameters, ...tool }) => ({
      ...tool,
      parametersJsonSchema: parameters,
    }));
    const request = { model, contents, config: { systemInstruction: "Be brief.", tools: [{ functionDeclarations }] } };
    const items: Json[] = [];
    for await (const chunk of stream ? await models.generateContentStream(request) : [models.generateContent(request)])
      items.push(chunk.candidates?.[0]?.content);
    const calls = items.flatMap(({ parts }) => parts).flatMap((part) => part.functionCall ?? []);
    return { items, calls: calls.map(({ id, name, args }) => ({ id, name, input: args })) };
  },
  results: (results) => [
    {
      role: "user",
      parts: results.map(({ id, name, text }) => ({ functionResponse: { id, name, response: { output: text } } })),
    },
  ],
});

export function createAgent(options: AgentOptions) {
  const dialogue = { anthropic, chat, responses, gemini }[options.protocol](options);
  const history = structuredClone(options.history ?? []);
  const tools = [
    ...["read", "bash", "write"].map((name) => ({ name, description: name, parameters: { type: "object" } })),
    ...(options.offersRecall === false ? [] : [{ ...RECALL_TOOL, name: RECALL }]),
  ];
  const run = ({ name, input }: Call) =>
    options.run?.(name, input) ?? (name === RECALL ? RECALL_RECEIPT : fileText(input.path));
  return {
    history,
    /** One user turn, to the reply that calls no tool. */
    async say(text: string, { image = false } = {}): Promise<void> {
      history.push(dialogue.user(text, image));
      for (;;) {
        const { items, calls } = await dialogue.ask(history, tools);
        history.push(...items);
        if (calls.length === 0) return;
        history.push(...dialogue.results(calls.map((call) => ({ id: call.id, name: call.name, text: run(call) }))));
      }
    },
  };
}
