import {
  checkSnapshotPath,
  newSnapshotPath,
  readLedgers,
  readUserModels,
  takeSnapshot,
  writeSnapshot,
} from "@contextclaw/insight";
import type { Command } from "commander";
import { nothingSelected, type SelectionFlags, withSessionOptions, withTimeOptions } from "../options.ts";
import { money, oneLine, plural } from "../print/format.ts";
import { print, printJson, warn } from "../print/output.ts";
import { priceNotesView } from "../print/price-notes-view.ts";
import { progress } from "../print/progress.ts";

const HELP = `
Saves recorded usage, cost, turns and recalls, and no message text. It replaces no file but an earlier snapshot.

Examples:
  contextclaw snapshot --since 7d                 # before a change
  contextclaw compare                             # some days later

  contextclaw snapshot before.json --since 7d
  contextclaw snapshot after.json --since 7d      # a week later
  contextclaw compare before.json after.json

Exit codes: 0 done, 1 no session found, 2 bad usage, unreadable input or a file that cannot be written.`;

const NEXT_STEP = "Make your change and work as usual. `contextclaw compare` then shows what came since, beside this.";

async function run(
  named: string | undefined,
  paths: string[],
  flags: SelectionFlags & { json?: boolean },
): Promise<void> {
  const selection = { ...flags, paths };
  if (named !== undefined) checkSnapshotPath(named);
  const models = readUserModels(warn);
  const bar = progress("Reading");
  const ledgers = readLedgers(selection, { models, onWarning: warn, onProgress: bar.update });
  const snapshot = await takeSnapshot(ledgers, selection, models).finally(bar.stop);
  const { sessions } = snapshot;
  if (sessions.length === 0) throw nothingSelected(selection);
  const file = named ?? newSnapshotPath(snapshot.takenAt);
  await writeSnapshot(file, snapshot);
  const { calls, cost, unpricedCalls } = snapshot.totals;
  const price = unpricedCalls > 0 ? `${unpricedCalls} of them with no known price` : money(cost);
  if (flags.json) printJson(snapshot);
  else
    print(
      `Saved ${plural(sessions.length, "session")} (${plural(calls, "call")}, ${price}) to ${oneLine(file, 200)}`,
      priceNotesView(snapshot),
      named === undefined && NEXT_STEP,
    );
}

export function define(command: Command): void {
  command
    .argument("[file]", "the snapshot to write (default: a dated file in ~/.contextclaw/snapshots)")
    .argument("[path...]", "transcripts, databases, folders, or - for stdin (default: all on this machine)");
  withTimeOptions(withSessionOptions(command))
    .option("--json", "also print the snapshot")
    .addHelpText("after", HELP)
    .action(run);
}
