import { ContextClawError } from "@contextclaw/core";
import {
  compareSnapshots,
  compareWithPresent,
  endOfSnapshot,
  readLedgers,
  readSnapshot,
  readUserModels,
  type Snapshot,
  savedSnapshots,
  snapshotFolder,
} from "@contextclaw/insight";
import type { Command } from "commander";
import { comparisonView, presentView } from "../print/comparison-view.ts";
import { ago, oneLine } from "../print/format.ts";
import { print, printJson, warn } from "../print/output.ts";
import { progress } from "../print/progress.ts";

const HELP = `
Shows the change in calls and recalls beside that in tokens and cost, and warns of fewer tokens with more calls
or a higher cost. The present is read with the paths and filters that the snapshot was made with.
Where a second snapshot includes the first, it also shows what came since.

Examples:
  contextclaw compare
  contextclaw compare before.json
  contextclaw compare before.json after.json

Exit codes: 0 done, 1 no snapshot was saved, 2 bad usage or a file that is no snapshot.`;

const clock = (at: number): string => new Date(at).toLocaleString("sv").slice(0, -3);
const shown = (text: string): string => oneLine(text, 200);

function scopeOf(snapshot: Snapshot): string {
  if (!snapshot.selection) return "It does not state its filters, so all sessions on this machine are read.";
  const { paths, session, agent, project, since } = snapshot.selection;
  const filters = Object.entries({ session, agent, project, since: since && clock(since) });
  const scope = [...paths, ...filters.flatMap(([name, value]) => (value ? `--${name} ${value}` : []))];
  const same = scope.length > 0 ? `, with the same selection: ${shown(scope.join(" "))}` : "";
  return `It is set against the calls from ${clock(endOfSnapshot(snapshot))} on${same}.`;
}

async function withPresent(named: string | undefined, json?: boolean): Promise<void> {
  const [file, earlier] = named === undefined ? savedSnapshots() : [named];
  if (file === undefined)
    throw new Error(
      `There is no snapshot in ${snapshotFolder()}. Run \`contextclaw snapshot\` before a change, and this some days after it.`,
    );
  const snapshot = readSnapshot(file);
  const selection = { paths: [], ...snapshot.selection, until: undefined };
  if (snapshot.selection?.paths.includes("-"))
    throw new ContextClawError(
      "INVALID_INPUT",
      `${file} was made from stdin, which cannot be read again. Make a second snapshot, and name both.`,
    );
  const models = readUserModels(warn);
  const bar = progress("Reading");
  const present = readLedgers(selection, { models, onWarning: warn, onProgress: bar.update });
  const comparison = await compareWithPresent(snapshot, present, models).finally(bar.stop);
  const { takenAt } = snapshot;
  if (json) return printJson({ ...comparison, snapshot: { file, takenAt, selection: snapshot.selection } });
  print(
    `The snapshot is ${shown(file)}, taken ${ago(Date.parse(takenAt))}.\n${scopeOf(snapshot)}`,
    ...presentView(comparison),
    earlier !== undefined &&
      !comparison.since?.calls &&
      `For the snapshot before it: contextclaw compare ${shown(earlier)}`,
  );
}

async function run(before: string | undefined, after: string | undefined, { json }: { json?: boolean }): Promise<void> {
  if (before === undefined || after === undefined) return withPresent(before, json);
  const comparison = compareSnapshots(readSnapshot(before), readSnapshot(after));
  if (json) printJson(comparison);
  else print(...comparisonView(comparison));
}

export function define(command: Command): void {
  command
    .argument("[before]", "a file from `contextclaw snapshot` (default: the latest that was saved without a name)")
    .argument("[after]", "a later one (default: the present)")
    .option("--json", "print JSON")
    .addHelpText("after", HELP)
    .action(run);
}
