// A client that knows nothing of ContextClaw: its base URL is the proxy, and one of its MCP servers is `contextclaw mcp`.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import Anthropic from "@anthropic-ai/sdk";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { MODEL, QUESTIONS, readFile } from "./task.mjs";

// Once installed, this is just `contextclaw`.
const cli = fileURLToPath(new URL("dist/cli.js", import.meta.resolve("contextclaw/package.json")));
const upstream = process.env.ANTHROPIC_BASE_URL ?? "https://api.anthropic.com";

// `classic` evicts as soon as an item is due, so that three turns show it. The default waits until it pays.
const flags = ["--upstream", upstream, "--port", "0", "--preset", "classic"];
const proxy = spawn(process.execPath, [cli, "proxy", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => proxy.kill());
const baseURL = await new Promise((resolve, reject) => {
  createInterface(proxy.stdout).once("line", (line) => resolve(/http:\/\/[\d.:]+\d/.exec(line)?.[0]));
  proxy.once("exit", () => reject(new Error("The proxy did not start.")));
});

const mcp = new Client({ name: "example", version: "1.0.0" });
await mcp.connect(new StdioClientTransport({ command: process.execPath, args: [cli, "mcp"] }));

const tools = [
  {
    name: "read_file",
    description: "Reads a file.",
    inputSchema: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
  },
  ...(await mcp.listTools()).tools,
].map(({ name, description, inputSchema }) => ({ name, description, input_schema: inputSchema }));

async function runTool({ id, name, input }) {
  const content = name === "read_file" ? readFile(input) : (await mcp.callTool({ name, arguments: input })).content;
  return { type: "tool_result", tool_use_id: id, content };
}

const client = new Anthropic({ baseURL });
const messages = [];

for (const question of QUESTIONS) {
  console.log(`> ${question}`);
  messages.push({ role: "user", content: question });
  while (messages.at(-1).role === "user") {
    const { content } = await client.messages
      .stream({ model: MODEL, max_tokens: 1024, tools, messages })
      .finalMessage();
    messages.push({ role: "assistant", content });
    const calls = content.filter((block) => block.type === "tool_use");
    if (calls.length > 0) messages.push({ role: "user", content: await Promise.all(calls.map(runTool)) });
  }
  console.log(messages.at(-1).content.at(-1)?.text);
}
await mcp.close();
proxy.kill();
