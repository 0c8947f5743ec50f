import { existsSync, readFileSync, writeFileSync } from "node:fs";

// The least agent there can be: it reads what the model asks for, and writes the last reply to answer.txt.

if (existsSync("answer.txt")) throw new Error("This folder was used before.");
const tools = ["read", "contextclaw_recall"].map((name) => ({ name, input_schema: { type: "object" } }));
const messages = [];

async function say(content) {
  messages.push({ role: "user", content });
  const body = JSON.stringify({ model: process.argv[2] ?? "claude-sonnet-4-6", tools, messages });
  const reply = await (await fetch(`${process.env.ANTHROPIC_BASE_URL}/v1/messages`, { method: "POST", body })).json();
  messages.push({ role: "assistant", content: reply.content });
  const call = reply.content.find((block) => block.type === "tool_use");
  if (!call) return reply.content[0].text;
  const text = call.name === "read" ? readFileSync(call.input.path, "utf8") : process.env.RECEIPT;
  return say([{ type: "tool_result", tool_use_id: call.id, content: text }]);
}

for (const prompt of readFileSync(0, "utf8").split("\n")) writeFileSync("answer.txt", await say(prompt));
