#!/usr/bin/env node
import module from "node:module";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { COMMANDS } from "./command-list.ts";
import { EXIT, reportFailure } from "./failure.ts";

// Compiling the readers is much of a short run. Node 20 has no such cache.
module.enableCompileCache?.();

/** Only the command that runs is loaded, so that `gate` and `status` start fast. */
const MODULES = {
  analyze: () => import("./commands/analyze.command.ts"),
  status: () => import("./commands/status.command.ts"),
  watch: () => import("./commands/watch.command.ts"),
  studio: () => import("./commands/studio.command.ts"),
  replay: () => import("./commands/replay.command.ts"),
  snapshot: () => import("./commands/snapshot.command.ts"),
  compare: () => import("./commands/compare.command.ts"),
  recall: () => import("./commands/recall.command.ts"),
  doctor: () => import("./commands/doctor.command.ts"),
  store: () => import("./commands/store.command.ts"),
  compress: () => import("./commands/compress.command.ts"),
  gate: () => import("./commands/gate.command.ts"),
  proxy: () => import("./commands/proxy.command.ts"),
  mcp: () => import("./commands/mcp.command.ts"),
  ab: () => import("./commands/ab.command.ts"),
  demo: () => import("./commands/demo.command.ts"),
} satisfies Record<keyof typeof COMMANDS, unknown>;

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
  for (const [name, summary] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary).description(summary);
    if (name === wanted) (await MODULES[name as keyof typeof COMMANDS]()).define(command);
  }
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  else process.exitCode = reportFailure(error);
}
