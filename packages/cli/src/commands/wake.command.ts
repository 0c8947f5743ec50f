import { messageOf } from "@contextclaw/core";
import { type Command, Option } from "commander";
import type { AgentName } from "../agents/agents.ts";
import { stopPrompt } from "../enable/starter.ts";
import { wakeProxy } from "../enable/wake-proxy.ts";
import { print } from "../print/output.ts";

const HELP = `
An enabled agent does this itself, through its MCP server and a hook. One that is started with both off needs it first:
  contextclaw wake && claude --bare

Exit codes: 0 the proxy answers, 1 it cannot be started or no agent needs it, 2 bad usage.`;

async function wake({ hook, serve }: { hook?: AgentName; serve?: boolean }): Promise<void> {
  if (serve) return (await import("../enable/lasting-proxy.ts")).serveEnabledAgents(() => print("Listening"));
  if (hook) {
    const { beforePrompt } = await import("../enable/before-prompt.ts");
    // Whatever else this hook prints is added to the prompt.
    return beforePrompt(hook).catch((error) => print(stopPrompt(`ContextClaw: ${messageOf(error)}`)));
  }
  if (!(await wakeProxy())) throw new Error("No agent that needs the proxy is enabled.");
}

export function define(command: Command): void {
  command
    .addOption(new Option("--hook <agent>", "answer as a hook that runs before each prompt").hideHelp())
    .addOption(new Option("--serve", "be the proxy").hideHelp())
    .addHelpText("after", HELP)
    .action(wake);
}
