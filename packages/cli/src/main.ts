#!/usr/bin/env node
import module from "node:module";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { EXIT, reportFailure } from "./failure.ts";

// Compiling the readers is much of a short run. Node 20 has no such cache.
module.enableCompileCache?.();

/** Only the command that runs is loaded, so that `gate` and `status` start fast. */
const COMMANDS: [name: string, summary: string, load: () => Promise<{ define(command: Command): void }>][] = [
  ["run", "Start a coding agent with the engine in front of it", () => import("./commands/run.command.ts")],
  ["enable", "Put the engine in front of a coding agent for good", () => import("./commands/enable.command.ts")],
  ["disable", "Undo enable", () => import("./commands/disable.command.ts")],
  ["analyze", "Show where the money goes, and what to do about it", () => import("./commands/analyze.command.ts")],
  ["status", "Show the current conversation at a glance", () => import("./commands/status.command.ts")],
  [
    "statusline",
    "Show cost, context and cache in Claude Code's status line",
    () => import("./commands/statusline.command.ts"),
  ],
  ["watch", "Follow the current conversation live, with alerts", () => import("./commands/watch.command.ts")],
  ["studio", "See the context and the bill in a browser", () => import("./commands/studio.command.ts")],
  [
    "replay",
    "Simulate what transcripts would have cost under each preset",
    () => import("./commands/replay.command.ts"),
  ],
  ["snapshot", "Save today's figures, to compare later", () => import("./commands/snapshot.command.ts")],
  [
    "compare",
    "Compare a snapshot with what came since, or with another",
    () => import("./commands/compare.command.ts"),
  ],
  ["recall", "Print an original from the store, or search for one", () => import("./commands/recall.command.ts")],
  ["doctor", "Check the installation and the store", () => import("./commands/doctor.command.ts")],
  ["store", "Inspect, bound, export, import or purge the store", () => import("./commands/store.command.ts")],
  ["compress", "Compress a command's output, read from stdin", () => import("./commands/compress.command.ts")],
  ["gate", "Refuse large whole-file reads, as a Claude Code hook", () => import("./commands/gate.command.ts")],
  ["guard", "Refuse a write that holds a stub, as an agent's hook", () => import("./commands/guard.command.ts")],
  ["proxy", "Run the engine between a client and its provider", () => import("./commands/proxy.command.ts")],
  ["wake", "Start the proxy of the enabled agents, if it is not running", () => import("./commands/wake.command.ts")],
  ["mcp", "Offer the recall tool over MCP on stdio", () => import("./commands/mcp.command.ts")],
  ["ab", "Compare two settings on a live model", () => import("./commands/ab.command.ts")],
  ["demo", "Run a scripted transcript through the engine", () => import("./commands/demo.command.ts")],
];

const program = new Command("contextclaw")
  .description("Keeps an LLM agent's context small and its bill lower.")
  .version(manifest.version)
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : EXIT.failed));

try {
  const [first, second] = process.argv.slice(2);
  const wanted = first === "help" ? second : first;
  for (const [name, summary, load] of COMMANDS) {
    const command = program.command(name).summary(summary).description(summary);
    if (name === wanted) (await load()).define(command);
  }
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
