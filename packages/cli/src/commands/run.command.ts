import { appendFileSync } from "node:fs";
import { constants } from "node:os";
import { readSettings } from "@contextclaw/adapters/agent-run";
import { parseSettings } from "@contextclaw/core";
import { Argument, type Command } from "commander";
import { AGENTS, type AgentName } from "../agents/agents.ts";
import { type EngineFlags, givenSettings, withEngineOptions } from "../engine-options.ts";
import { printable } from "../failure.ts";
import { logLine } from "../print/output.ts";
import { runAgent } from "../run/run-agent.ts";

const HELP = `
The agent gets the engine, the recall tool and the write guard for this run. None of its files is edited, and it keeps
its own login and base URL. When it ends, one line on stderr says what the run cost and what was saved.

Examples:
  contextclaw run claude
  contextclaw run --preset aggressive codex -- resume --last

Exit codes: the agent's own; 1 if it cannot be started, 2 bad usage.`;

function logTo(file: string | undefined): (line: string) => void {
  if (file === undefined) return () => {};
  // A file that cannot be written fails here, before the agent has the terminal.
  appendFileSync(file, "", { mode: 0o600 });
  return (line) => {
    try {
      appendFileSync(file, logLine(line));
    } catch {
      // A full disk must not stop the agent's request.
    }
  };
}

async function run(program: AgentName, args: string[], { log, ...flags }: EngineFlags & { log?: string }) {
  const usual =
    flags.config === undefined &&
    readSettings((message) => process.stderr.write(`contextclaw: ${printable(message)}\n`));
  const settings = parseSettings({ ...usual, ...givenSettings(flags) });
  const options = { program, agent: AGENTS[program], args, settings, log: logTo(log) };
  const { code, signal, line } = await runAgent(options);
  // The terminal may have been closed.
  process.stderr.on("error", () => {}).write(`contextclaw: ${printable(line).replaceAll("\n", " ")}\n`);
  process.exitCode = signal ? 128 + constants.signals[signal] : code;
  // A shell stops its loop only for a program that the signal ended.
  if (signal) process.kill(process.pid, signal);
}

export function define(command: Command): void {
  withEngineOptions(command)
    .usage("[options] <agent> [-- args...]")
    .addArgument(new Argument("<agent>", "the agent to start").choices(Object.keys(AGENTS)))
    .argument("[args...]", "the agent's own arguments, after --")
    .option("--log <file>", "add a line for each model call to this file")
    .showHelpAfterError("(the agent's own options go after --; add --help for usage)")
    .addHelpText("after", HELP)
    .action(run);
}
