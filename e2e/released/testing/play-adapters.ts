/** The same script in each framework. LangChain and the AI SDK run for real, with their Anthropic packages. */
import { createAnthropic } from "@ai-sdk/anthropic";
import { ChatAnthropic } from "@langchain/anthropic";
import { MemorySaver } from "@langchain/langgraph";
import { tool as aiTool, generateText, stepCountIs } from "ai";
import type { Report, Tariff } from "contextclaw";
import { withContextClaw } from "contextclaw/ai-sdk";
import { contextClawPlugin } from "contextclaw/cline";
import { contextClawMiddleware } from "contextclaw/langchain";
import { createAgent, ToolMessage, tool } from "langchain";
import { z } from "zod";
import type { Stage } from "./play-library.ts";
import { createMeter, type Image, numbered, RECALL, type Sent, SYSTEM, type Turn, toolNamesIn } from "./script.ts";
import { startUpstream } from "./upstream.ts";
import { anthropic } from "./wires.ts";

const MODEL = "claude-sonnet-4-6";

type Play = (turns: Turn[], stage: Stage, options: { tariff: Tariff }) => Promise<Sent[]>;

async function prepare(turns: Turn[], { engine, clock }: Stage) {
  const calls = numbered(turns).flatMap(({ replies }) => replies.flatMap((reply) => reply.calls));
  const { url, bodies } = await startUpstream(anthropic, turns, () => clock.pass(0.25));
  const reports: Report[] = [];
  return {
    url,
    adapter: { engine, onReport: (report: Report) => reports.push(report) },
    callOf: (id: string) => calls.find((call) => call.id === id),
    sent: () => bodies.map((body, at) => ({ body, report: reports[at] })),
  };
}

export const playLangChain: Play = async (turns, stage, options) => {
  const { url, adapter, callOf, sent } = await prepare(turns, stage);
  const picture = ({ data, mimeType }: Image) => ({
    type: "image_url",
    image_url: { url: `data:${mimeType};base64,${data}` },
  });
  const answer = (_: unknown, { toolCall }) => {
    const { id, name, output, failed } = callOf(toolCall.id);
    const content = typeof output === "string" ? output : [picture(output)];
    return new ToolMessage({ name, tool_call_id: id, content, status: failed ? "error" : "success" });
  };
  const agent = createAgent({
    model: new ChatAnthropic({ model: MODEL, maxTokens: 1024, apiKey: "none", anthropicApiUrl: url, maxRetries: 0 }),
    systemPrompt: SYSTEM,
    tools: toolNamesIn(turns).map((name) => tool(answer, { name, description: name, schema: { type: "object" } })),
    checkpointer: new MemorySaver(),
    middleware: [contextClawMiddleware({ ...adapter, ...options })],
  });
  for (const { user, image, pauseMinutes } of turns) {
    stage.clock.pass(pauseMinutes);
    const content = image ? [{ type: "text", text: user }, picture(image)] : user;
    const config = { configurable: { thread_id: stage.sessionId }, recursionLimit: 200 };
    await agent.invoke({ messages: [{ role: "user", content }] }, config);
  }
  return sent();
};

export const playAiSdk: Play = async (turns, stage, options) => {
  const { url, adapter, callOf, sent } = await prepare(turns, stage);
  const picture = ({ data, mimeType }: Image) => ({ type: "file", mediaType: mimeType, data: { type: "data", data } });
  const scripted = aiTool({
    inputSchema: z.looseObject({}),
    execute: (_, { toolCallId }) => callOf(toolCallId).output,
    toModelOutput: ({ toolCallId, output }) =>
      typeof output === "string"
        ? { type: callOf(toolCallId).failed ? "error-text" : "text", value: output }
        : { type: "content", value: [picture(output)] },
  });
  const model = createAnthropic({ baseURL: `${url}/v1`, apiKey: "none" })(MODEL);
  const tools = Object.fromEntries(toolNamesIn(turns).map((name) => [name, scripted]));
  const messages = [];
  for (const { user, image, pauseMinutes } of turns) {
    stage.clock.pass(pauseMinutes);
    messages.push({ role: "user", content: image ? [{ type: "text", text: user }, picture(image)] : user });
    const result = await generateText({
      ...withContextClaw({ sessionId: stage.sessionId, model, tools, ...adapter, ...options }),
      instructions: SYSTEM,
      messages,
      maxOutputTokens: 1024,
      maxRetries: 0,
      stopWhen: stepCountIs(100),
    });
    messages.push(...result.responseMessages);
  }
  return sent();
};

/** The plugin names a session by Cline's id for it and by its first message. */
export const clineSession = (id: string): string => `${id}|message_0`;

/** Calls the hooks as Cline does. What `beforeModel` returns counts as the request. */
export const playCline: Play = async (turns, { engine, clock, sessionId }, options) => {
  const sent: Sent[] = [];
  let report: Report;
  const { hooks, setup } = contextClawPlugin({ engine, ...options, onReport: (latest) => (report = latest) });
  const tools = [];
  setup({ registerRule: () => {}, registerTool: (registered) => tools.push(registered) });
  const meter = createMeter();
  const messages = [];
  const snapshot = { agentId: "agent", messages };
  const picture = ({ data, mimeType }: Image) => ({ type: "image", data, mediaType: mimeType });
  const add = (role: string, content: object[], more = {}) =>
    messages.push({ id: `message_${messages.length}`, role, content, createdAt: clock.now(), ...more });

  for (const { user, image, pauseMinutes, replies } of numbered(turns)) {
    clock.pass(pauseMinutes);
    const pictures = image ? [{ type: "image", image: image.data, mediaType: image.mimeType }] : [];
    add("user", [{ type: "text", text: user }, ...pictures]);
    for (const { text, calls } of replies) {
      const request = { messages, tools, options: { metadata: { sessionId } } };
      const body = JSON.stringify((await hooks.beforeModel({ snapshot, request }))?.messages ?? messages);
      sent.push({ body, report });
      const { input, output, cacheRead, cacheWrite } = meter(body);
      const cached = { cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite };
      const metrics = { inputTokens: input + cacheRead + cacheWrite, outputTokens: output, ...cached };
      const pieces = calls.map(({ id, name, args }) => ({
        type: "tool-call",
        toolCallId: id,
        toolName: name,
        input: args,
      }));
      add("assistant", [...(text ? [{ type: "text", text }] : []), ...pieces], { modelInfo: { id: MODEL }, metrics });
      clock.pass(0.25);
      for (const [at, { id, name, args, output, failed }] of calls.entries()) {
        // Cline's tools answer with one entry for each file or command that they were given.
        const entry = {
          query: name,
          result: typeof output === "object" ? [picture(output)] : output,
          success: !failed,
        };
        const result = { output: name === RECALL ? await tools[0].execute(args, { sessionId, snapshot }) : [entry] };
        const admitted = await hooks.afterTool({ snapshot, toolCall: pieces[at], input: args, result });
        add("tool", [{ type: "tool-result", toolCallId: id, toolName: name, ...(admitted?.result ?? result) }]);
      }
    }
  }
  return sent;
};
