import { compareSnapshots, readSnapshot } from "@contextclaw/insight";
import type { Command } from "commander";
import { comparisonView } from "../print/comparison-view.ts";
import { print, printJson } from "../print/output.ts";

const HELP = `
Shows the change in calls and recalls beside that in tokens and cost, and warns of fewer tokens with more calls
or a higher cost. Where the second snapshot includes the first, it also shows what came since.

Example:
  contextclaw compare before.json after.json

Exit codes: 0 done, 2 bad usage or a file that is no snapshot.`;

export function define(command: Command): void {
  command
    .argument("<before>", "a file from `contextclaw snapshot`")
    .argument("<after>", "a later one")
    .option("--json", "print JSON")
    .addHelpText("after", HELP)
    .action(async (before: string, after: string, flags: { json?: boolean }) => {
      const comparison = compareSnapshots(readSnapshot(before), readSnapshot(after));
      if (flags.json) printJson(comparison);
      else print(...comparisonView(comparison));
    });
}
