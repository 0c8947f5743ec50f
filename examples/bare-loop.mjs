// The engine alone, in a hand-written loop. The history is kept in the engine's shape, and converted as it is sent.
import Anthropic from "@anthropic-ai/sdk";
import { createEngine, RECALL_TOOL, SYSTEM_ADDITION } from "contextclaw";
import { MODEL, printReport, QUESTIONS, readFile } from "./task.mjs";

// `classic` evicts as soon as an item is due, so that three turns show it. The default waits until it pays.
const engine = await createEngine({ preset: "classic", store: "memory" });
const client = new Anthropic();
const sessionId = "parcels";
const history = [];

const tools = [
  {
    name: "read_file",
    description: "Reads a file.",
    input_schema: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
  },
  { name: RECALL_TOOL.name, description: RECALL_TOOL.description, input_schema: RECALL_TOOL.parameters },
];

function toAnthropic({ role, content, toolCallId, isError }) {
  if (role === "toolResult") {
    return { role: "user", content: [{ type: "tool_result", tool_use_id: toolCallId, content, is_error: isError }] };
  }
  const toolUse = ({ id, name, arguments: input }) => ({ type: "tool_use", id, name, input });
  return { role, content: content.map((block) => (block.type === "toolCall" ? toolUse(block) : block)) };
}

async function callModel() {
  const asked = { sessionId, messages: history, model: MODEL, writeGuard: true, can: { fold: true } };
  const { messages, report } = await engine.assemble(asked);
  printReport(report);
  const request = {
    model: MODEL,
    max_tokens: 1024,
    cache_control: { type: "ephemeral" },
    system: SYSTEM_ADDITION,
    tools,
    messages: messages.map(toAnthropic),
  };
  const { content } = await client.messages.create(request);
  const toolCall = ({ id, name, input }) => ({ type: "toolCall", id, name, arguments: input });
  return { role: "assistant", content: content.map((block) => (block.type === "tool_use" ? toolCall(block) : block)) };
}

async function runTool(call) {
  const head = { role: "toolResult", toolCallId: call.id, toolName: call.name };
  if (call.name === RECALL_TOOL.name) {
    return { ...head, ...(await engine.answerRecall({ sessionId, arguments: call.arguments })) };
  }
  const verdict = await engine.guardWrite({ sessionId, call });
  const text = verdict.allowed ? readFile(call.arguments) : verdict.message;
  return engine.admit({
    sessionId,
    call,
    result: { ...head, content: [{ type: "text", text }], isError: !verdict.allowed },
  });
}

for (const text of QUESTIONS) {
  console.log(`> ${text}`);
  history.push({ role: "user", content: [{ type: "text", text }] });
  while (history.at(-1).role !== "assistant") {
    const reply = await callModel();
    const calls = reply.content.filter((block) => block.type === "toolCall");
    history.push(reply, ...(await Promise.all(calls.map(runTool))));
  }
  console.log(history.at(-1).content.at(-1)?.text);
}
await engine.close();
