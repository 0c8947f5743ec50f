import { RECALL_TOOL, SYSTEM_ADDITION, type ToolAnswer } from "@contextclaw/core";
import { RECALL_RECEIPT } from "@contextclaw/proxy";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from "@modelcontextprotocol/sdk/types.js";

export interface McpServerOptions {
  version: string;
  /**
   * Answers for one fixed session. Without it the server reads no store, since MCP does not say which conversation
   * calls: it hands out a receipt, which the proxy exchanges for that conversation's answer.
   */
  answer?: (input: unknown) => Promise<ToolAnswer>;
}

const receipt = async (): Promise<ToolAnswer> => ({
  content: [{ type: "text", text: RECALL_RECEIPT }],
  isError: false,
});

/** On the SDK's lower-level `Server`, because only that takes the tool's JSON Schema as it is. */
function createMcpServer({ version, answer = receipt }: McpServerOptions): Server {
  const { name, description, parameters } = RECALL_TOOL;
  const server = new Server(
    { name: "contextclaw", version },
    { capabilities: { tools: {} }, instructions: SYSTEM_ADDITION },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: [
      {
        name,
        description,
        inputSchema: parameters,
        annotations: { readOnlyHint: true, openWorldHint: false },
        // Claude Code otherwise hides it behind its tool search, and the proxy evicts only while it is on offer.
        _meta: { "anthropic/alwaysLoad": true },
      },
    ],
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    if (params.name !== name)
      throw new McpError(ErrorCode.InvalidParams, `Unknown tool "${params.name}". There is only ${name}.`);
    return { ...(await answer(params.arguments ?? {})) };
  });
  return server;
}

/** Starts serving. The process ends once the client has closed stdin and the calls in flight are answered. */
export async function serveStdio(options: McpServerOptions): Promise<void> {
  const server = createMcpServer(options);
  server.onerror = (error) =>
    process.stderr.write(`contextclaw mcp: ignored a message: ${error.message.split("\n")[0]}\n`);
  await server.connect(new StdioServerTransport());
}
