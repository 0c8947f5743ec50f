import { ContextClawError } from "@contextclaw/core";
import { checkReadable, readUserModels, type Thresholds, watchStatus } from "@contextclaw/insight";
import type { StoreAddress } from "@contextclaw/store";
import { type Command, Option } from "commander";
import {
  parseTokens,
  parseTokensOrShare,
  type SelectionFlags,
  warnOfMissingStore,
  withSessionOptions,
  withStoreOptions,
} from "../options.ts";
import { warn } from "../print/output.ts";
import { lineView, screenView } from "../print/watch-view.ts";

interface Flags extends SelectionFlags, StoreAddress {
  warn: Thresholds["bloat"];
  huge: number;
  json?: boolean;
}

const HELP = `
Follows whichever conversation is written to, new and rotated ones too, until Ctrl-C. It alerts once on bloat,
a huge tool result, a cache miss, a re-read loop and a bypassed engine. Piped, it prints one line for each.

Examples:
  contextclaw watch --warn 60%
  contextclaw watch --agent main | grep ALERT

Exit codes: 0 stopped by a signal, 2 bad usage or unreadable input.`;

async function run(paths: string[], flags: Flags): Promise<void> {
  if (paths.includes("-")) throw new ContextClawError("INVALID_INPUT", "watch cannot follow stdin. Name the file.");
  const screen = process.stdout.isTTY && !flags.json && process.env.TERM !== "dumb" ? screenView : undefined;
  const stopping = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  await checkReadable(paths);
  warnOfMissingStore(flags);
  const view = screen?.() ?? { update: lineView(flags.json === true), warn };
  const models = readUserModels(view.warn);
  const stop = watchStatus(
    { ...flags, paths },
    { ...flags, models, bloat: flags.warn, hugeTokens: flags.huge, onUpdate: view.update, onWarning: view.warn },
  );
  await stopping;
  await stop();
}

export function define(command: Command): void {
  const bloat = new Option("--warn <size>", "alert when the window passes this: tokens, or a share of its limit (80%)");
  command
    .argument("[path...]", "transcripts, databases or folders (default: all on this machine)")
    .addOption(bloat.argParser(parseTokensOrShare).default({ tokens: 150_000 }, "150k"))
    .option("--huge <tokens>", "alert on a tool result of this size", parseTokens, 10_000);
  withStoreOptions(withSessionOptions(command))
    .option("--json", "print one JSON object for each change and each alert")
    .addHelpText("after", HELP)
    .action(run);
}
