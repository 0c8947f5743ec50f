/** A user's own MCP server, with instructions and two tools. */
import { createInterface } from "node:readline";

const tool = (name: string) => ({ name, description: "Tells the tide. ".repeat(40), inputSchema: { type: "object" } });

const RESULTS: Record<string, object> = {
  initialize: {
    protocolVersion: "2025-06-18",
    capabilities: { tools: {} },
    serverInfo: { name: "tides", version: "1" },
    instructions: `Ask the tide tables before sailing.\n## Spring tides\n${"They run higher. ".repeat(100)}`,
  },
  "tools/list": { tools: [tool("high"), tool("low")] },
  "tools/call": { content: [{ type: "text", text: "At noon." }] },
};

for await (const line of createInterface(process.stdin)) {
  const { id, method } = JSON.parse(line);
  const answer = RESULTS[method] ? { result: RESULTS[method] } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
