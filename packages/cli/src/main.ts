#!/usr/bin/env node
import module from "node:module";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { COMMANDS } from "./command-list.ts";
import { EXIT, reportFailure } from "./failure.ts";

// Compiling the readers is much of a short run. Node 20 has no such cache.
module.enableCompileCache?.();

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
    // Only the command that runs is loaded, so that `gate` and `status` start fast.
    if (name === wanted) (await import(`./commands/${name}.command.ts`)).define(command);
  }
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  else process.exitCode = reportFailure(error);
}
