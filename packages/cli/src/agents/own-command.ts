import { realpathSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shell-quote";

/** How an agent starts this program, which need not be on its PATH. */
export const ownCommand = (...args: string[]) => ({
  command: process.execPath,
  args: [realpathSync(process.argv[1] ?? ""), ...args],
});

/** The same as one line, for a hook. */
export function ownShellCommand(...args: string[]): string {
  const own = ownCommand(...args);
  return quote([own.command, ...own.args]);
}

/** Another of this package's built files, for an agent to load. */
export const ownFile = (name: string): string => join(realpathSync(process.argv[1] ?? ""), "..", name);
