import { realpathSync } from "node:fs";

/** How an agent starts this program, which need not be on its PATH. */
export const ownCommand = (...args: string[]) => ({
  command: process.execPath,
  args: [realpathSync(process.argv[1] ?? ""), ...args],
});
