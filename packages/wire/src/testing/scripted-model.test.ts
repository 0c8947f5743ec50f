import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { describe, expect, it, onTestFinished } from "vitest";
import { type ScriptedModelOptions, startScriptedModel } from "./scripted-model.ts";

const calls = [
  { name: "read", arguments: { path: "a.ts" } },
  { name: "read", arguments: { path: "b.ts" } },
];
const script = {
  thinking: "Both files.",
  text: "Reading 🦀.",
  calls,
  usage: { input: 5, cacheRead: 70, cacheWrite: 0 },
};
const question = { role: "user", content: "Go." };

async function start(options: ScriptedModelOptions) {
  const model = await startScriptedModel(options);
  onTestFinished(model.close);
  const client = { apiKey: "none", maxRetries: 0 };
  const anthropic = new Anthropic({ ...client, baseURL: model.url });
  const ask = (messages) => anthropic.messages.create({ model: "m", max_tokens: 9, messages });
  return { model, anthropic, ask, openai: new OpenAI({ ...client, baseURL: `${model.url}/v1` }) };
}

describe.each([false, true])("the official clients accept its replies (stream: %s)", (stream) => {
  it("Anthropic Messages", async () => {
    const { anthropic } = await start({ script });
    const body = { model: "m", max_tokens: 9, messages: [question] };
    const reply = await (stream ? anthropic.messages.stream(body).finalMessage() : anthropic.messages.create(body));
    expect(reply.content).toMatchObject([
      { thinking: script.thinking, signature: expect.stringMatching(/.{40}/) },
      { text: script.text },
      ...calls.map((call) => ({ input: call.arguments })),
    ]);
    expect(reply.usage).toMatchObject({ input_tokens: 5, cache_read_input_tokens: 70 });
  });

  it("Chat Completions", async () => {
    const { completions } = (await start({ script })).openai.chat;
    const body = { model: "m", messages: [question], stream_options: { include_usage: true } };
    const reply = await (stream ? completions.stream(body).finalChatCompletion() : completions.create(body));
    expect(reply.choices[0].message).toMatchObject({
      content: script.text,
      tool_calls: calls.map((call) => ({ function: { arguments: JSON.stringify(call.arguments) } })),
    });
    expect(reply.usage).toMatchObject({ prompt_tokens: 75, prompt_tokens_details: { cached_tokens: 70 } });
  });

  it("Responses", async () => {
    const { responses } = (await start({ script })).openai;
    const body = { model: "m", input: "Go." };
    const reply = await (stream ? responses.stream(body).finalResponse() : responses.create(body));
    expect(reply.output).toMatchObject([
      { summary: [{ text: script.thinking }] },
      { content: [{ text: script.text }] },
      ...calls.map((call) => ({ arguments: JSON.stringify(call.arguments) })),
    ]);
    expect(reply.usage).toMatchObject({ input_tokens: 75, input_tokens_details: { cached_tokens: 70 } });
  });
});

it("refuses bound thinking after an edit before it, unless the thinking is dropped", async () => {
  const { ask } = await start({ script: { thinking: "Hm.", text: "Yes." }, bindThinking: true });
  const { content } = await ask([question]);
  const edited = { role: "user", content: "Stop." };
  await ask([question, { role: "assistant", content }, question]);
  await expect(ask([edited, { role: "assistant", content }, question])).rejects.toThrow(/signature/);
  await ask([edited, { role: "assistant", content: content.slice(1) }, question]);
});

it("refuses a call without a result, and a reasoning item without its follower", async () => {
  const { ask, openai } = await start({ script });
  const { content } = await ask([question]);
  await expect(ask([question, { role: "assistant", content }, question])).rejects.toThrow(/has no result/);
  const input = [{ type: "reasoning", id: "rs_1", summary: [] }, question];
  await expect(openai.responses.create({ model: "m", input })).rejects.toThrow(/required following item/);
});

it("reads an unchanged prefix from its cache, and none of an edited one", async () => {
  const { ask, model } = await start({});
  const long = { role: "user", content: "word ".repeat(400) };
  for (const messages of [[long], [long, question], [question, long]]) await ask(messages);
  expect(model.requests.map((request) => request.usage.cacheRead > 500)).toEqual([false, true, false]);
});

it("plays errors with their headers, and says when the script has run out", async () => {
  const { ask } = await start({
    script: [{ error: { status: 429, message: "Slow." }, headers: { "retry-after": "3" } }],
  });
  const error = await ask([question]).catch((thrown) => thrown);
  expect([error.status, error.headers.get("retry-after")]).toEqual([429, "3"]);
  await expect(ask([question])).rejects.toThrow(/no reply left/);
});

it("holds a stream after its first event, and notices an abort", async () => {
  const { anthropic, model } = await start({ script: { text: "Never.", hold: new Promise(() => {}) } });
  for await (const _ of await anthropic.messages.create({
    model: "m",
    max_tokens: 9,
    messages: [question],
    stream: true,
  }))
    break;
  await expect.poll(() => model.requests[0].aborted, { timeout: 20_000 }).toBe(true);
});
