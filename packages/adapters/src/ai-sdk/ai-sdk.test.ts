import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import {
  middleOf,
  NO_CACHE,
  OLD_WRITE,
  PNG,
  read,
  readSource,
  recallResult,
  sourceOf,
  TEST_LOG,
} from "@contextclaw/wire/testing/workbench";
import {
  defaultSettingsMiddleware,
  generateText,
  stepCountIs,
  streamText,
  ToolLoopAgent,
  tool,
  wrapLanguageModel,
} from "ai";
import { expect, it } from "vitest";
import { z } from "zod";
import { describeAdapter, setUpAgent } from "../testing/adapter-suite.ts";
import { withContextClaw } from "./index.ts";

globalThis.AI_SDK_LOG_WARNINGS = false;

const path = z.object({ path: z.string() });
const command = z.object({ command: z.string() });
const png = { type: "file", mediaType: "image/png", data: { type: "data", data: PNG } };

function modelOf({ url, protocol, modelId }) {
  const client = { baseURL: `${url}/v1`, apiKey: "none" };
  return protocol === "anthropic" ? createAnthropic(client)(modelId) : createOpenAI(client)[protocol](modelId);
}

function connect({ stream, options, sessionId, written, extraTools, call, ...target }) {
  const tools = {
    read: tool({ inputSchema: path, execute: (input) => readSource(input.path) }),
    write: tool({
      inputSchema: path.extend({ content: z.string() }),
      execute: (input) => `Saved ${written.push(input.path)}.`,
    }),
    exec: tool({ inputSchema: command, execute: async () => ({ exitCode: 0, stdout: TEST_LOG }) }),
    screenshot: tool({
      inputSchema: z.object({}),
      execute: () => "",
      toModelOutput: () => ({ type: "content", value: [png] }),
    }),
    ...extraTools,
  };
  const messages = [];
  return {
    picture: png,
    history: () => messages,
    async say(content) {
      messages.push({ role: "user", content });
      const plain = {
        model: wrapLanguageModel({ model: modelOf(target), middleware: target.middleware ?? [] }),
        tools,
      };
      const result = await (stream ? streamText : generateText)({
        ...(options ? withContextClaw({ ...plain, ...options, sessionId }) : plain),
        instructions: "Be brief.",
        messages,
        stopWhen: stepCountIs(50),
        maxRetries: 0,
        providerOptions: { openai: { store: false } },
        ...call,
      });
      messages.push(...(await result.responseMessages));
    },
  };
}

describeAdapter(connect);

it("evicts nothing while `activeTools` leaves the recall tool out", async () => {
  const { turn, idle } = await setUpAgent(connect, { call: { activeTools: ["read"] } });
  await turn([{ calls: [read("a.ts")] }]);
  const request = await idle();
  expect(request.results).toEqual([sourceOf("a.ts")]);
  expect(request.raw).not.toContain("contextclaw");
});

it("evicts no arguments while a tool runs out of the guard's reach", async () => {
  const extraTools = { saveInBrowser: tool({ inputSchema: path }) };
  const { turn, idle } = await setUpAgent(connect, {
    extraTools,
    settings: { preset: "aggressive" },
    options: { tariff: NO_CACHE },
  });
  await turn(OLD_WRITE);
  expect((await idle(4)).raw).toContain(middleOf("a.ts"));
});

it("shrinks the long field of a JSON result and keeps its shape, or else replaces the whole", async () => {
  const rows = Array.from({ length: 400 }, (_, id) => ({ id, state: "open" }));
  const extraTools = {
    read: tool({ inputSchema: path, execute: (input) => ({ version: 7, content: sourceOf(input.path) }) }),
    rows: tool({ inputSchema: z.object({}), execute: () => rows }),
  };
  const { turn, idle } = await setUpAgent(connect, { extraTools });
  await turn([{ calls: [read("a.ts"), { name: "rows" }] }]);
  const { results } = await idle(3);
  expect(JSON.parse(results[0])).toEqual({ version: 7, content: expect.stringMatching(/cc_[0-9a-f]{12}/) });
  expect(results[1].length).toBeLessThan(1500);
  expect((await turn([recallResult(1)])).results[2]).toContain('{"id":200,"state":"open"}');
});

it("keeps the cache mark of an image that it replaces", async () => {
  const { turn, idle } = await setUpAgent(connect);
  const providerOptions = { anthropic: { cacheControl: { type: "ephemeral" } } };
  await turn([], [{ type: "file", mediaType: "image/png", data: Buffer.from(PNG, "base64"), providerOptions }]);
  expect((await idle()).body.messages[0].content).toEqual([
    { type: "text", text: expect.stringContaining("cc_"), cache_control: { type: "ephemeral" } },
  ]);
});

it("passes a streaming tool's progress on, and admits its last value, in a ToolLoopAgent", async () => {
  const { model, engine } = await setUpAgent(connect);
  async function* run() {
    yield "Starting.";
    yield TEST_LOG;
  }
  const tools = { exec: tool({ inputSchema: command, execute: () => run() }) };
  const claude = modelOf({ url: model.url, protocol: "anthropic", modelId: "claude-sonnet-4-5" });
  model.play([{ calls: [{ name: "exec", arguments: { command: "vitest run" } }] }, "Done."]);
  const agent = new ToolLoopAgent(withContextClaw({ engine, sessionId: "one", model: claude, tools }));
  const outputs = [];
  for await (const part of (await agent.stream({ prompt: "Test." })).fullStream) {
    if (part.type === "tool-result") outputs.push(part.output);
  }
  expect(outputs[0]).toBe("Starting.");
  expect(outputs.at(-1).length).toBeLessThan(TEST_LOG.length);
  expect(model.requests[1].results).toEqual([outputs.at(-1)]);
});

it("asks for a session id", () => {
  expect(() => withContextClaw({ model: "any" })).toThrow(/needs a sessionId/);
});

it.each([false, true])("gives way to an inner middleware that asks for the hour (stream: %s)", async (stream) => {
  const cacheControl = { type: "ephemeral", ttl: "1h" };
  const middleware = defaultSettingsMiddleware({ settings: { providerOptions: { anthropic: { cacheControl } } } });
  const { say, model } = await setUpAgent(connect, { stream, middleware });
  await say("Hello.");
  expect(model.requests.map(({ status }) => status)).toEqual([400, 200]);
  expect(model.requests.at(-1).body.cache_control).toEqual(cacheControl);
});
