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
import { ChatAnthropic } from "@langchain/anthropic";
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { anthropicPromptCachingMiddleware, createAgent, createMiddleware, tool, toolRetryMiddleware } from "langchain";
import { expect, it } from "vitest";
import { z } from "zod";
import { describeAdapter, setUpAgent } from "../testing/adapter-suite.ts";
import { contextClawMiddleware } from "./index.ts";

process.env.LANGSMITH_TRACING = "false";
process.env.LANGCHAIN_TRACING_V2 = "false";

const path = z.object({ path: z.string() });
const runTests = { calls: [{ name: "exec", arguments: { command: "vitest run" } }] };

function modelOf({ url, protocol, modelId, stream, outputVersion }) {
  const common = { model: modelId, apiKey: "none", maxRetries: 0, streaming: stream, outputVersion };
  if (protocol === "anthropic") return new ChatAnthropic({ ...common, anthropicApiUrl: url });
  return new ChatOpenAI({
    ...common,
    useResponsesApi: protocol === "responses",
    configuration: { baseURL: `${url}/v1` },
  });
}

function connect({ options, sessionId, written, extraTools = [], before = [], after = [], checkpointer, ...target }) {
  const image = { type: "image_url", image_url: { url: `data:image/png;base64,${PNG}` } };
  const agent = createAgent({
    model: target.bind ? modelOf(target).withConfig(target.bind) : modelOf(target),
    systemPrompt: "Be brief.",
    tools: [
      tool((input) => readSource(input.path), { name: "read", schema: path }),
      tool((input) => `Saved ${written.push(input.path)}.`, {
        name: "write",
        schema: path.extend({ content: z.string() }),
      }),
      tool(() => TEST_LOG, { name: "exec", schema: z.object({ command: z.string() }) }),
      tool(() => [image], { name: "screenshot", schema: z.object({}) }),
      ...extraTools,
    ],
    middleware: [...before, ...(options ? [contextClawMiddleware(options)] : []), ...after],
    checkpointer: checkpointer ?? new MemorySaver(),
  });
  const config = { configurable: { thread_id: sessionId }, recursionLimit: 100 };
  return {
    picture: image,
    history: async () => (await agent.getState(config)).values.messages,
    async say(content) {
      const input = content instanceof Command ? content : { messages: [{ role: "user", content }] };
      if (!target.stream) return agent.invoke(input, config);
      for await (const _ of await agent.stream(input, { ...config, streamMode: "messages" }));
    },
  };
}

describeAdapter(connect);

it("checkpoints an admitted result whole, and sends the same bytes after a restart", async () => {
  const { turn, idle, history, engine, newEngine, open } = await setUpAgent(connect, {
    checkpointer: new MemorySaver(),
  });
  await turn([{ calls: [read("a.ts")] }]);
  await idle();
  const { results } = await turn([runTests]);
  const contents = (await history()).filter((message) => message.type === "tool").map((message) => message.content);
  expect(contents).toEqual([sourceOf("a.ts"), TEST_LOG]);

  await engine.close();
  const restarted = open({ options: { engine: await newEngine() } });
  const resumed = await restarted.turn([recallResult(0)]);
  expect(resumed.results[0]).toBe(results[0]);
  expect(resumed.results[2]).toContain(middleOf("a.ts"));
});

it("shrinks the long field of an object that a tool returns, and keeps the rest", async () => {
  const bash = tool(() => ({ stdout: TEST_LOG, exitCode: 0 }), {
    name: "bash",
    schema: z.object({ command: z.string() }),
  });
  const { turn } = await setUpAgent(connect, { extraTools: [bash] });
  const { results } = await turn([{ calls: [{ ...runTests.calls[0], name: "bash" }] }]);
  expect(JSON.parse(results[0])).toEqual({ stdout: expect.stringContaining("360 passed"), exitCode: 0 });
  expect(results[0].length).toBeLessThan(TEST_LOG.length * 0.9);
});

it("lets other middleware's redaction win over the admitted form", async () => {
  const redact = createMiddleware({
    name: "Redact",
    beforeModel({ messages }) {
      for (const message of messages) if (message.type === "tool") message.content = "Redacted.";
    },
  });
  const { turn } = await setUpAgent(connect, { before: [redact] });
  expect((await turn([runTests])).results).toEqual(["Redacted."]);
});

it("evicts nothing when earlier middleware takes the recall tool away", async () => {
  const select = createMiddleware({
    name: "Select",
    wrapModelCall: (request, handler) =>
      handler({ ...request, tools: request.tools.filter(({ name }) => name === "read") }),
  });
  const { turn, idle } = await setUpAgent(connect, { before: [select] });
  await turn([{ calls: [read("a.ts")] }]);
  expect((await idle()).results).toEqual([sourceOf("a.ts")]);
});

it("evicts arguments and drops bound thinking in standard content blocks too", async () => {
  const { turn, idle } = await setUpAgent(connect, {
    outputVersion: "v1",
    modelId: "claude-opus-5-5",
    model: { bindThinking: true },
    settings: { preset: "aggressive" },
    options: { tariff: NO_CACHE },
  });
  expect((await turn(OLD_WRITE)).raw).toContain("Write it.");
  expect((await idle(4)).raw).not.toMatch(/step 77 of|Write it/);
});

it("lets an interrupt through, and resumes", async () => {
  const extraTools = [tool(() => interrupt("May I?"), { name: "ask", schema: z.object({}) })];
  const { turn } = await setUpAgent(connect, { extraTools });
  expect((await turn([{ calls: [{ name: "ask" }] }])).results).toEqual([]);
  expect((await turn([], new Command({ resume: "Yes." }))).results).toEqual(["Yes."]);
});

it("leaves tool errors to retry middleware after it, and throws them on request", async () => {
  let tries = 0;
  const flaky = tool(() => (++tries < 2 ? Promise.reject(new Error("Busy.")) : "Ready."), {
    name: "flaky",
    schema: z.object({}),
  });
  const after = [toolRetryMiddleware({ initialDelayMs: 0 })];
  const { turn } = await setUpAgent(connect, { extraTools: [flaky], after });
  expect((await turn([{ calls: [{ name: "flaky" }] }])).results).toEqual(["Ready."]);

  const strict = await setUpAgent(connect, { options: { catchToolErrors: false } });
  await expect(strict.turn([{ calls: [read("missing.ts")] }])).rejects.toThrow(/No such file/);
});

it("gives a sub-agent, and each conversation without a thread, a session of its own", async () => {
  const { model, engine, open } = await setUpAgent(connect);
  const sessions = [];
  const options = { engine, onReport: (_, sessionId) => sessions.push(sessionId) };
  const claude = modelOf({ url: model.url, protocol: "anthropic", modelId: "claude-sonnet-4-5" });
  const child = createAgent({ model: claude, middleware: [contextClawMiddleware(options)] });
  const ask = async () => (await child.invoke({ messages: [{ role: "user", content: "Look." }] })).messages.at(-1).text;
  const extraTools = [tool(ask, { name: "delegate", schema: z.object({}) })];
  await open({ options, extraTools }).turn([{ calls: [{ name: "delegate" }] }, "Found."]);
  expect(sessions).toEqual(["one", expect.stringMatching(/^one\|tools:/), "one"]);

  model.play("Found.");
  await Promise.all([ask(), ask()]);
  expect(new Set(sessions.slice(3)).size).toBe(2);
});

it("keeps the hour that was bound to the model, and gives way to later middleware that asks for one", async () => {
  const cache_control = { type: "ephemeral", ttl: "1h" };
  const { open, model } = await setUpAgent(connect);
  const bound = await open({ bind: { cache_control } }).turn([]);
  expect([bound.body.cache_control, bound.body.system.at(-1).cache_control]).toEqual([cache_control, cache_control]);

  model.play("Done.");
  await open({ after: [anthropicPromptCachingMiddleware({ ttl: "1h", minMessagesToCache: 0 })], sessionId: "two" }).say(
    "Hello.",
  );
  expect(model.requests.at(-1)).toMatchObject({ status: 200, body: { cache_control } });
});
