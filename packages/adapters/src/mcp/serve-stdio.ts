import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createMcpServer, type McpServerOptions } from "./create-mcp-server.ts";

/** Starts serving. The process ends once the client has closed stdin and the calls in flight are answered. */
export async function serveStdio(options: McpServerOptions): Promise<void> {
  const server = createMcpServer(options);
  server.onerror = (error) =>
    process.stderr.write(`contextclaw mcp: ignored a message: ${error.message.split("\n")[0]}\n`);
  await server.connect(new StdioServerTransport());
}
