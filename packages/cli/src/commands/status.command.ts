import { readStatus, readUserModels } from "@contextclaw/insight";
import type { StoreAddress } from "@contextclaw/store";
import type { Command } from "commander";
import {
  nothingSelected,
  type SelectionFlags,
  warnOfMissingStore,
  withSessionOptions,
  withStoreOptions,
} from "../options.ts";
import { print, printJson, warn } from "../print/output.ts";
import { statusView } from "../print/status-view.ts";

const HELP = `
The current conversation is the one that was written to last, sub-agents and archives aside. It only reads.

Examples:
  contextclaw status
  contextclaw status --agent main --json

Exit codes: 0 done, 1 no session found, 2 bad usage or unreadable input.`;

async function run(paths: string[], flags: SelectionFlags & StoreAddress & { json?: boolean }): Promise<void> {
  const selection = { ...flags, paths };
  warnOfMissingStore(flags);
  const models = readUserModels(warn);
  const status = await readStatus(selection, { ...flags, models, onWarning: warn });
  if (!status) throw nothingSelected(selection);
  if (flags.json) printJson(status);
  else print(...statusView(status));
}

export function define(command: Command): void {
  command.argument("[path...]", "transcripts, databases, folders, or - for stdin (default: all on this machine)");
  withStoreOptions(withSessionOptions(command)).option("--json", "print JSON").addHelpText("after", HELP).action(run);
}
