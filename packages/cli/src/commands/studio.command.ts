import { readUserModels } from "@contextclaw/insight";
import type { StoreAddress } from "@contextclaw/store";
import { startStudio } from "@contextclaw/studio";
import type { Command } from "commander";
import { parsePort, warnOfMissingStore, withStoreOptions } from "../options.ts";
import { print, printJson, warn } from "../print/output.ts";

const HELP = `
Serves a page on this machine alone, and prints its address. Whoever has that address can read your transcripts
until you press Ctrl+C. Nothing is changed, and nothing loads from the network.

For a file to keep or share: contextclaw analyze --html report.html

Exit codes: 0 stopped, 1 the port could not be opened, 2 bad usage or unreadable input.`;

async function run(
  paths: string[],
  { json, ...options }: StoreAddress & { port?: number; json?: boolean },
): Promise<void> {
  warnOfMissingStore(options);
  const models = readUserModels(warn);
  const { url, close } = await startStudio({ paths, models, ...options });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
  if (json) printJson({ url });
  else print(url);
  if (process.stderr.isTTY) process.stderr.write("Open that address in a browser. Ctrl+C stops Studio.\n");
}

export function define(command: Command): void {
  command
    .argument("[path...]", "transcripts, databases or folders (default: all on this machine)")
    .option("--port <number>", "the port to listen on (default: a free one)", parsePort);
  withStoreOptions(command).option("--json", "print the address as JSON").addHelpText("after", HELP).action(run);
}
