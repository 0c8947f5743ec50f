import type { Agent } from "./agent.ts";
import { ownCommand } from "./own-command.ts";

export const claude: Agent = {
  title: "Claude Code",
  npm: "@anthropic-ai/claude-code",
  async launch({ args, proxyTo }) {
    const url = await proxyTo(process.env.ANTHROPIC_BASE_URL || "https://api.anthropic.com");
    const mcp = { mcpServers: { contextclaw: ownCommand("mcp") } };
    return { args: [`--mcp-config=${JSON.stringify(mcp)}`, ...args], env: { ANTHROPIC_BASE_URL: url } };
  },
};
