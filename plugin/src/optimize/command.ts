/** `openclaw contextclaw optimize`. */
import { confirmChanges } from "@contextclaw/cli";
import { ContextClawError } from "@contextclaw/core";
import { readConfigFileSnapshotForWrite } from "openclaw/plugin-sdk/config-mutation";
import { recentLedgers } from "../money/recent-ledgers.ts";
import type { Runtime } from "../runtime.ts";
import type { HostConfig } from "../sdk.ts";
import { applyEdits, type ConfigPlace, undoEdits } from "./apply.ts";
import { COMMAND, describeEstimate, describeProposal, describeProposed, editLine } from "./describe.ts";
import { type Proposed, propose } from "./propose.ts";

export interface OptimizeFlags {
  apply?: boolean;
  undo?: boolean;
  yes?: boolean;
  json?: boolean;
}

const print = (text: string) => void process.stdout.write(`${text}\n`);
const misuse = (message: string) => new ContextClawError("INVALID_INPUT", message);

const readSnapshot = async () => (await readConfigFileSnapshotForWrite()).snapshot;

async function configFault(): Promise<string | undefined> {
  const { valid, issues } = await readSnapshot();
  return valid ? undefined : issues.map(({ path, message }) => `${path}: ${message}`).join("; ") || "it is not valid";
}

async function apply(place: ConfigPlace, proposed: Proposed, names: string[], { yes }: OptimizeFlags): Promise<void> {
  const offered = [...new Set(proposed.proposals.map(({ name }) => name))];
  const unknown = names.find((name) => !offered.includes(name));
  if (unknown)
    throw misuse(
      `"${unknown}" is not among the changes that would help here: ${offered.join(", ") || "there are none"}.`,
    );
  const chosen = proposed.proposals.filter(({ name, givesUp }) => !givesUp || names.includes(name));
  if (chosen.length === 0) return print(`${describeProposed(proposed)}\n\nNothing was changed.`);
  print([describeEstimate(proposed), "", ...chosen.map(describeProposal), ""].join("\n"));
  if (!yes && (await confirmChanges()) === false) return print("Nothing was changed.");
  const files = await applyEdits(
    place,
    chosen.flatMap(({ edits }) => edits),
    configFault,
  );
  print(`Changed ${files.join(" and ")}. To take it back: ${COMMAND} --undo`);
}

function undo(place: ConfigPlace): void {
  const { undone, kept } = undoEdits(place);
  for (const edit of undone) print(`Taken back: ${editLine(edit)}`);
  for (const { path } of kept) print(`Left as it is, because of your later changes: ${path.join(".")}`);
  if (undone.length + kept.length === 0) print("There is nothing to take back.");
}

export async function optimize(runtime: Runtime, names: string[], flags: OptimizeFlags): Promise<void> {
  if ([flags.apply, flags.undo, flags.json].filter(Boolean).length > 1)
    throw misuse("Choose one of --apply, --undo and --json.");
  if (names.length > 0 && !flags.apply) throw misuse(`To make a change, run: ${COMMAND} --apply ${names.join(" ")}`);
  const { path: configPath, config, sourceConfig } = await readSnapshot();
  const place = { configPath, stateDir: runtime.stateDir };
  if (flags.undo) return undo(place);
  const configs = { config: config as HostConfig, source: sourceConfig as HostConfig };
  const proposed = propose(runtime, configs, await recentLedgers(runtime, Date.now()));
  if (flags.apply) return apply(place, proposed, names, flags);
  print(flags.json ? JSON.stringify(proposed, null, 2) : describeProposed(proposed));
}
