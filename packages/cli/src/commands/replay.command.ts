import { parseSettings } from "@contextclaw/core";
import {
  compareContenders,
  LatestCalls,
  openJournals,
  PriceNoter,
  REPLAYED_CALLS,
  readJsonFile,
  readLedgers,
  readUserModels,
  review,
} from "@contextclaw/insight";
import type { StoreAddress } from "@contextclaw/store";
import type { Command } from "commander";
import {
  nothingSelected,
  type SelectionFlags,
  warnOfMissingStore,
  withSessionOptions,
  withStoreOptions,
  withTimeOptions,
} from "../options.ts";
import { contendersView } from "../print/contenders-view.ts";
import { count } from "../print/format.ts";
import { print, printJson, warn } from "../print/output.ts";
import { priceNotesView } from "../print/price-notes-view.ts";
import { progress } from "../print/progress.ts";
import { adviceView, prefixView, scopeView, whatIfView } from "../print/review-view.ts";

interface Flags extends SelectionFlags, StoreAddress {
  all?: boolean;
  baselines?: boolean;
  relative?: boolean;
  config?: string;
  json?: boolean;
}

const HELP = `
Runs the production engine, and each change that might help, over your latest calls, and prices the requests that would
have been sent. It is a simulation: the recorded replies stay as they are. Nothing is written.

Examples:
  contextclaw replay
  contextclaw replay --since 30d --agent codex --all
  contextclaw replay ~/.claude/projects/my-project/SESSION.jsonl --baselines

Exit codes: 0 done, 1 nothing to replay, 2 bad usage or input.`;

async function run(paths: string[], flags: Flags): Promise<void> {
  const { all, relative, config } = flags;
  const models = config === undefined ? readUserModels(warn) : parseSettings(readJsonFile(config)).models;
  const selection = { ...flags, paths };
  const compares = flags.json || flags.baselines;
  const latest = new LatestCalls(all ? Number.POSITIVE_INFINITY : REPLAYED_CALLS);
  const named = compares && paths.length > 0 ? new LatestCalls(Number.POSITIVE_INFINITY) : undefined;
  warnOfMissingStore(flags);
  const journals = openJournals({ ...flags, onWarning: warn });
  const reading = progress("Reading");
  const noter = new PriceNoter();
  let sessions = 0;
  try {
    const options = { journals, models, whole: all || !!named, onWarning: warn, onProgress: reading.update };
    for await (const { session, ledger } of readLedgers(selection, options)) {
      sessions++;
      noter.add(session, ledger.calls);
      for (const kept of [latest, named]) kept?.add(session, ledger);
    }
  } finally {
    reading.stop();
    await journals.close();
  }
  if (sessions === 0) throw nothingSelected(selection);
  if (latest.offered === 0) throw new Error("There is nothing to replay: these transcripts hold no model call.");

  const [replaying, comparing] = [progress("Replaying"), progress("Comparing")];
  const pricing = { models, relative };
  const reviewed = await review(latest, { ...pricing, whatIf: true, onProgress: replaying.update }).finally(
    replaying.stop,
  );
  const comparison =
    compares &&
    (await compareContenders((named ?? latest).excerpts, { ...pricing, onProgress: comparing.update }).finally(
      comparing.stop,
    ));
  if (flags.json) printJson({ simulation: true, ...comparison, advice: reviewed.advice, replayed: reviewed.replayed });
  else {
    const views =
      reviewed.replayed.calls > 0
        ? [scopeView, whatIfView, prefixView, adviceView].map((view) => view(reviewed))
        : ["These calls were free, so there is nothing to save."];
    print(priceNotesView(noter.notes), ...views, ...(comparison ? contendersView(comparison) : []));
  }
}

export function define(command: Command): void {
  command.argument("[file...]", "transcripts, databases, folders, or - for stdin (default: all on this machine)");
  withTimeOptions(withSessionOptions(command))
    .option("--all", `replay every call, and not only the latest ${count(REPLAYED_CALLS)}`)
    .option("--baselines", "also compare what people use instead of an engine, under both cache lifetimes")
    .option("--relative", "price every model alike, with the ratios of the benchmarks, and show no dollars")
    .option("--config <file>", "settings as JSON, of which `models` gives your own prices and cache rules");
  withStoreOptions(command)
    .option("--json", "print the figures as JSON, with the baselines")
    .addHelpText("after", HELP)
    .action(run);
}
