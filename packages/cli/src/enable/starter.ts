/**
 * An agent's config names a small script, and not Node or this package, which move with each upgrade. The script finds
 * them, and the config stays as it is.
 */
import { contextClawHome } from "@contextclaw/store";
import { quote } from "shell-quote";
import { ownCommand } from "../agents/own-command.ts";
import { starterFile } from "./places.ts";

export const viaStarter = (...args: string[]) => ({ command: "/bin/sh", args: [starterFile(), ...args] });

export const shellLineViaStarter = (...args: string[]): string => quote(["/bin/sh", starterFile(), ...args]);

/** The answer of a hook that stops a prompt, which Claude Code, Codex and Gemini CLI all take. */
export const stopPrompt = (reason: string): string => JSON.stringify({ decision: "block", reason });

const goneLine = (agent: string) =>
  `ContextClaw cannot be started. Install it and run \`contextclaw enable ${agent}\`, or take the entries that name contextclaw out of the config.`;

/** The line is in the config itself, so that it outlasts the script too. */
export const wakeHook = (agent: string): string =>
  `${shellLineViaStarter("wake", "--hook", agent)} || echo ${quote([stopPrompt(goneLine(agent))])}`;

/** The answer to an MCP client's first request. */
export const refuseStart = (message: string): string =>
  JSON.stringify({ jsonrpc: "2.0", id: 0, error: { code: -32603, message } });

/** The shell waits for that request, so that the client does not write it into a closed pipe. */
export function requiredServer(agent: string) {
  const server = shellLineViaStarter("mcp", "--wake", "--required");
  return {
    command: "/bin/sh",
    args: ["-c", `${server} || { echo ${quote([refuseStart(goneLine(agent))])}; read -r _; }`],
  };
}

export function starterScript(): string {
  const { command: node, args } = ownCommand();
  const program = quote(args.slice(0, 1));
  return `#!/bin/sh
# Written by \`contextclaw enable\`. It starts ContextClaw for the agents, also after Node or the package has moved.
export CONTEXTCLAW_HOME=${quote([contextClawHome()])}
for node in ${quote([node])} "$(command -v node)"; do
  [ -x "$node" ] && [ -f ${program} ] && exec "$node" ${program} "$@"
done
command -v contextclaw >/dev/null && exec contextclaw "$@"
echo ${quote([`Node or ${args[0]} is gone, and contextclaw is not on the PATH.`])} >&2
exit 1
`;
}
