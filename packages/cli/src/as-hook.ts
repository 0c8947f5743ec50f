import type { Command } from "commander";

/** The usual exit code for a mistyped option is 2, on which an agent blocks the call that its hook was asked about. */
export const asHook = (command: Command): Command =>
  command.configureOutput({ writeErr: () => {} }).exitOverride((error) => {
    throw error.exitCode === 0 ? error : new Error(error.message.replace(/^error: /, ""));
  });
